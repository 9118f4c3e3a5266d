import { sum } from '../games/sum';
import { PAGE_SIZE } from '../protocol/limits';
import type { Room } from '../protocol/resources';
import type { Lobby } from '../protocol/social';
import { allows } from '../room/origin';

export interface Shelves {
  own: Room[];
  /** The user's own games against the built-in opponent, which can wait. */
  computer: Room[];
  open: Room[];
  playing: Room[];
}

/** Each room is on one shelf only: with the user's own rooms, or else by its status. */
export function shelve(rooms: readonly Room[], userId: string | null): Shelves {
  const isOwn = ({ players }: Room): boolean => players.some(({ id }) => id === userId);
  const page = (keep: (room: Room) => boolean): Room[] => rooms.filter(keep).slice(0, PAGE_SIZE);
  return {
    own: page((room) => isOwn(room) && !allows(room).instantOpponent),
    computer: page((room) => isOwn(room) && allows(room).instantOpponent),
    open: page((room) => !isOwn(room) && room.status === 'open'),
    playing: page((room) => !isOwn(room) && room.status === 'playing'),
  };
}

/** A known room keeps its place, so that its button does not move. What no shelf shows is forgotten. */
export function withRoom(rooms: readonly Room[], room: Room, userId: string | null): Room[] {
  const merged = rooms.some(({ id }) => id === room.id)
    ? rooms.map((known) => (known.id === room.id && known.rev < room.rev ? room : known))
    : [room, ...rooms];
  const { own, computer, open, playing } = shelve(merged, userId);
  return [...own, ...computer, ...open, ...playing];
}

/** Higher ratings come first. A game with days between moves comes last, because nothing happens while one watches. */
export function mostAppealing(rooms: readonly Room[]): Room | undefined {
  const appeal = ({ clock, players }: Room): number =>
    clock?.daysPerMove ? 0 : sum(players, ({ elo }) => elo);
  return rooms.toSorted((a, b) => appeal(b) - appeal(a))[0];
}

const FIRST_OWN = 10;
const FIRST_OTHERS = 3;

/** As much as the server renders: the top of each list, and the game to show. The browser fetches the rest. */
export function topOfLobby({ rooms, yourTurn, online }: Lobby, userId: string | null): Lobby {
  const { own, computer, open, playing } = shelve(rooms, userId);
  const others = [computer, open, playing].flatMap((shelf) => shelf.slice(0, FIRST_OTHERS));
  const kept = new Set([...own.slice(0, FIRST_OWN), ...others, mostAppealing(playing)]);
  return {
    rooms: rooms.filter((room) => kept.has(room)),
    yourTurn,
    online: { ...online, users: online.users.slice(0, FIRST_OTHERS) },
  };
}
