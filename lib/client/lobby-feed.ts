import { PAGE_SIZE } from '../protocol/limits';
import type { Room } from '../protocol/resources';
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
