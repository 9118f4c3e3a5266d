import { isDeepStrictEqual } from 'node:util';
import { parse, refuseField } from '../../../protocol/parse';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { settingsSchema } from '../../../protocol/settings';
import { atLevel } from '../../../room/at-level';
import { allows } from '../../../room/origin';
import { clearReadiness } from '../../../room/seating';
import { isId } from '../../platform/base/ids';
import type { Db } from '../../platform/db/db';
import { seatedComputer, type RoomRecord } from '../room-state/room-record';
import { withSeating } from './reseat';

/** The room remembers this many of those whom its owner has removed. */
const MOST_REMOVED = 100;

function objection({ seating, playing, settings }: RoomRecord, userId: string): Refusal | null {
  const { changeRefusal } = allows(settings);
  if (changeRefusal) return refuse(changeRefusal);
  if (seating.owner.id !== userId) return refuse('not-the-owner');
  return playing ? refuse('match-running') : null;
}

/** A change clears readiness, so that nobody starts a game that they did not agree to. */
export async function withSettings(
  room: RoomRecord,
  userId: string,
  change: object,
  db: Db,
): Promise<Result<RoomRecord>> {
  // Nobody chose to play unrated where the origin decided that, so it does not outlast it. Between people it may be a choice.
  const chosen = {
    ...room.settings,
    // Either field names the whole level.
    ...(('ai' in change || 'level' in change) && atLevel(null)),
    rated: room.settings.rated || allows(room.settings).neverRated !== null,
  };
  const parsed = objection(room, userId) ?? parse(settingsSchema, { ...chosen, ...change });
  if (!parsed.ok) return parsed;
  const settings = parsed.value;
  if (settings.game !== room.settings.game) return refuseField(['game'], 'gameChanged');
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(settings)), room.settings)) return ok(room);

  const { owner, visitor } = room.seating;
  const person = visitor?.ai ? null : visitor;
  const computer = await seatedComputer(db, settings);
  if (computer && person) return refuse('room-full');
  const seating = clearReadiness({ owner, visitor: computer ?? person });
  return ok({ ...room, settings, settingsRev: room.rev + 1, seating });
}

/** Takes someone out of their seat or the audience, and keeps them out. */
export function without(room: RoomRecord, userId: string, otherId: string): Result<RoomRecord> {
  const refusal = objection(room, userId);
  if (refusal) return refusal;
  const { owner, visitor } = room.seating;
  const isSeated = visitor?.id === otherId;
  if (otherId === userId) return refuse('not-yourself');
  if (!isId(otherId) || (isSeated && visitor.ai)) return refuse('player-not-found');
  if (room.removedIds.includes(otherId)) return ok(room);

  const seating = isSeated ? clearReadiness({ owner, visitor: null }) : room.seating;
  return ok({
    ...withSeating(room, seating),
    removedIds: [...room.removedIds, otherId].slice(-MOST_REMOVED),
  });
}

export function withReadmitted(room: RoomRecord, userId: string, otherId: string): Result<RoomRecord> {
  const removedIds = room.removedIds.filter((id) => id !== otherId);
  return (
    objection(room, userId) ??
    ok(removedIds.length === room.removedIds.length ? room : { ...room, removedIds })
  );
}
