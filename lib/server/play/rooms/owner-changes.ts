import { isDeepStrictEqual } from 'node:util';
import { parse, refuseField } from '../../../protocol/parse';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import type { RoomPlayer } from '../../../protocol/resources';
import { settingsSchema } from '../../../protocol/settings';
import { clearReadiness } from '../../../room/seating';
import { isId } from '../../platform/base/ids';
import type { RoomRecord } from '../room-state/room-record';

/** The room remembers this many of those whom its owner has removed. */
const MOST_REMOVED = 100;

function objection({ seating, playing, settings }: RoomRecord, userId: string): Refusal | null {
  if (settings.tournamentId) return refuse('tournament-room');
  if (seating.owner.id !== userId) return refuse('not-the-owner');
  return playing ? refuse('match-running') : null;
}

/** A change clears readiness, so that nobody starts a game that they did not agree to. */
export async function withSettings(
  room: RoomRecord,
  userId: string,
  change: object,
  loadComputer: () => Promise<RoomPlayer>,
): Promise<Result<RoomRecord>> {
  // Nobody chose to play the computer unrated, so that does not outlast it.
  const chosen = { ...room.settings, rated: room.settings.rated || room.settings.ai !== undefined };
  const parsed = objection(room, userId) ?? parse(settingsSchema, { ...chosen, ...change });
  if (!parsed.ok) return parsed;
  const settings = parsed.value;
  if (settings.game !== room.settings.game) return refuseField(['game'], 'gameChanged');
  if (isDeepStrictEqual(JSON.parse(JSON.stringify(settings)), room.settings)) return ok(room);

  const { owner, visitor } = room.seating;
  const person = visitor?.ai ? null : visitor;
  if (settings.ai !== undefined && person) return refuse('room-full');
  const seating = clearReadiness({
    owner,
    visitor: settings.ai === undefined ? person : await loadComputer(),
  });
  return ok({ ...room, settings, settingsRev: room.rev + 1, seating });
}

/** Takes someone out of their seat or the audience, for good. */
export function without(room: RoomRecord, userId: string, otherId: string): Result<RoomRecord> {
  const refusal = objection(room, userId);
  if (refusal) return refusal;
  const { owner, visitor } = room.seating;
  const isSeated = visitor?.id === otherId;
  if (otherId === userId) return refuse('not-yourself');
  if (!isId(otherId) || (isSeated && visitor.ai)) return refuse('player-not-found');
  if (room.removedIds.includes(otherId)) return ok(room);

  const seating = isSeated ? clearReadiness({ owner, visitor: null }) : room.seating;
  return ok({ ...room, seating, removedIds: [...room.removedIds, otherId].slice(-MOST_REMOVED) });
}
