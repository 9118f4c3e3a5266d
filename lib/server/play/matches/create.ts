import { nextCheck } from '../../../match/clock';
import { LAST_REMINDER_MS } from '../../../match/reminders';
import { allows } from '../../../room/origin';
import { upsertNotifications } from '../../people/inbox/notices';
import type { Prisma } from '../../platform/db/generated/client';
import { insertRows, sql, type Sql } from '../../platform/db/sql';
import type { LiveMatch } from '../match-state/live-match';
import { matchNotices } from '../match-state/notices';
import { dateOrNull, insertAllSteps, toRow } from '../match-state/step-row';
import type { PairSlot } from '../ratings/stakes';
import type { RoomRecord } from '../room-state/room-record';
import { updateRoom } from '../room-state/stored-rooms';

const IF_ROOM_SAVED = sql`EXISTS (SELECT FROM room)`;

function toColumns(match: LiveMatch): Prisma.MatchCreateManyInput {
  const { id, roomId, settings, opening, players, unrated, guests, startedAt, state } = match;
  return {
    id,
    roomId,
    game: settings.game,
    settings,
    ...(opening && { opening: opening.moves, isReturn: opening.isReturn }),
    player0Id: players[0].id,
    player1Id: players[1].id,
    unrated0: unrated[0],
    unrated1: unrated[1],
    guest0: guests[0],
    guest1: guests[1],
    status: state.status,
    startedAt: new Date(startedAt),
    checkAt: dateOrNull(nextCheck(settings, state, [], startedAt)),
    remindAt: allows(settings).notifications ? new Date(startedAt + LAST_REMINDER_MS) : null,
  };
}

/** Stores a room's next revision with the match that it has just opened. Returns no row if the room has changed. */
export function insertMatch(room: RoomRecord, match: LiveMatch, slot: PairSlot | null): Sql {
  const steps = match.log.map((step) => toRow(match.id, step, match.state));
  return sql`
    WITH room AS (${updateRoom(room, match.startedAt)}),
      match AS (${insertRows('Match', [{ ...toColumns(match), ...slot }], IF_ROOM_SAVED)}),
      step AS (${insertAllSteps(steps, IF_ROOM_SAVED)}),
      told AS (${upsertNotifications(matchNotices(match, match.state), IF_ROOM_SAVED)})
    SELECT id FROM room`;
}
