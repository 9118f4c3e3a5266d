import type { Room } from '../protocol/resources';
import type { LastResult, OwnGames } from '../protocol/social';
import { allows } from '../room/origin';
import { hasRunningClock } from '../room/running-clock';

export interface Finished {
  room: Room;
  result: LastResult;
}

/** A user's own rooms, by what they ask of them. */
export interface OwnShelves {
  /** Running games, and rooms in which someone is waiting for the user to get ready. The most pressing come first. */
  current: Room[];
  /** Rooms whose next game waits for somebody else. */
  waiting: Room[];
  finished: Finished[];
}

/** Whether the user has yet to get ready for a person who has the other seat. */
function isAwaited({ status, players }: Room, userId: string | null): boolean {
  return status === 'full' && players.every(({ id, ready, ai }) => (id === userId ? !ready : !ai));
}

/** A result stands for its room until someone new sits down, or the free seat is on offer. */
function isStill(
  { opponent }: LastResult,
  { status, players, visibility }: Room,
  userId: string | null,
): boolean {
  if (status === 'open') return visibility === 'unlisted' && !players.some(({ ready }) => ready);
  return players.every(({ id }) => id === userId || id === opponent.id);
}

/** Lower comes first: the user's turns, and among those a running clock, then people, then the built-in opponent. */
function rankOf(room: Room, yourTurn: readonly string[]): number {
  if (room.status !== 'playing') return 4;
  if (!yourTurn.includes(room.id)) return hasRunningClock(room) ? 3 : 5;
  if (hasRunningClock(room)) return 0;
  return allows(room).instantOpponent ? 2 : 1;
}

export function shelveOwn({ rooms, yourTurn, results }: OwnGames, userId: string | null): OwnShelves {
  const shelves: OwnShelves = { current: [], waiting: [], finished: [] };
  for (const room of rooms) {
    const result = results.find(({ matchId }) => matchId === room.matchId);
    if (room.status === 'playing') shelves.current.push(room);
    else if (result && isStill(result, room, userId)) shelves.finished.push({ room, result });
    else shelves[isAwaited(room, userId) ? 'current' : 'waiting'].push(room);
  }
  shelves.current.sort((a, b) => rankOf(a, yourTurn) - rankOf(b, yourTurn));
  return shelves;
}
