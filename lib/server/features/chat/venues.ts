/** All that differs between the chat of a room and that of a tournament. */
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { ChatPlace } from '../../../protocol/social';
import type { Db } from '../../platform/db/db';
import { readerOn } from '../../platform/db/json-rows';
import { playerIds } from '../../play/room-state/room-record';
import { findRoom } from '../../play/room-state/stored-rooms';
import type { Needs } from '../feature';
import { participantIds } from '../tournaments/access';
import { mayChat, readPart } from '../tournaments/part';
import { findTournament } from '../tournaments/record';

/** A chat's place as it is just now. */
export interface Venue {
  /** The match being played there. Its players cannot read what others say until it has ended. */
  match: { id: string; playerIds: string[] } | null;
  admit(userId: string): Promise<Result<unknown>>;
  readerIds(): Promise<string[]>;
}

/** Chat is for those in the room, so that a player cannot read the audience's by asking as nobody. */
async function roomVenue(db: Db, roomId: string): Promise<Result<Venue>> {
  const room = await findRoom(db, roomId);
  if (!room.ok) return room;
  const { playing, matchId, removedIds } = room.value;
  const players = playerIds(room.value);
  return ok({
    match: playing && matchId !== null ? { id: matchId, playerIds: players } : null,
    async admit(userId) {
      if (players.includes(userId)) return ok(null);
      if (removedIds.includes(userId)) return refuse('not-welcome');
      const watcher = await db.watcher.findUnique({ where: { roomId_userId: { roomId, userId } } });
      return watcher ? ok(null) : refuse('not-in-room');
    },
    async readerIds() {
      const watchers = await db.watcher.findMany({ where: { roomId }, select: { userId: true } });
      return [...players, ...watchers.map(({ userId }) => userId)].filter((id) => !removedIds.includes(id));
    },
  });
}

/** Onlookers have no part in it, because the players read it during their games. */
async function tournamentVenue(
  { db, moderators }: Needs<'db' | 'moderators'>,
  tournamentId: string,
): Promise<Result<Venue>> {
  const tournament = await findTournament(db, tournamentId);
  if (!tournament.ok) return tournament;
  return ok({
    match: null,
    admit: async (userId) =>
      mayChat(await readPart(readerOn(db), tournament.value, userId)) ? ok(null) : refuse('not-entered'),
    readerIds: async () => [...(await participantIds(db, tournament.value)), ...(await moderators.ids())],
  });
}

export function findVenue(needs: Needs<'db' | 'moderators'>, place: ChatPlace): Promise<Result<Venue>> {
  return 'roomId' in place ? roomVenue(needs.db, place.roomId) : tournamentVenue(needs, place.tournamentId);
}
