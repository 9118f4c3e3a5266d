import { sum } from '../games/sum';
import { PAGE_SIZE } from '../protocol/limits';
import type { Room } from '../protocol/resources';
import type { Lobby } from '../protocol/social';
import { shelveOwn } from './own-shelves';

interface Shelves {
  own: Room[];
  open: Room[];
  playing: Room[];
}

/** Each room is on one shelf only: with the user's own rooms, or else by its status. */
export function shelve(rooms: readonly Room[], userId: string | null): Shelves {
  const isOwn = ({ players }: Room): boolean => players.some(({ id }) => id === userId);
  const page = (keep: (room: Room) => boolean): Room[] => rooms.filter(keep).slice(0, PAGE_SIZE);
  return {
    own: rooms.filter(isOwn),
    open: page((room) => !isOwn(room) && room.status === 'open'),
    playing: page((room) => !isOwn(room) && room.status === 'playing'),
  };
}

/** A known room keeps its place, so that its button does not move. What no shelf shows is forgotten. */
export function withRoom(rooms: readonly Room[], room: Room, userId: string | null): Room[] {
  const merged = rooms.some(({ id }) => id === room.id)
    ? rooms.map((known) => (known.id === room.id && known.rev < room.rev ? room : known))
    : [room, ...rooms];
  const { own, open, playing } = shelve(merged, userId);
  return [...own, ...open, ...playing];
}

/** Higher ratings come first. A game with days between moves comes last, because nothing happens while one watches. */
export function mostAppealing(rooms: readonly Room[]): Room | undefined {
  const appeal = ({ clock, players }: Room): number =>
    clock?.daysPerMove ? 0 : sum(players, ({ elo }) => elo);
  return [...rooms].sort((a, b) => appeal(b) - appeal(a))[0];
}

/** How many of a user's own rooms the server reads for the page. It renders only those that go at the top. */
export const FIRST_OWN = { running: 3, idle: 1 };

/** As much as the server renders: the top of each list, and the game to show. The browser fetches the rest. */
export function topOfLobby(lobby: Lobby, userId: string | null): Lobby {
  const { rooms, yourTurn, online } = lobby;
  const { own, open, playing } = shelve(rooms, userId);
  const { current } = shelveOwn({ ...lobby, rooms: own }, userId);

  // The page stays about one size: the user's own rows take the place of others further down.
  const others = current.length > 0 ? 1 : 2;
  const kept = new Set([
    ...current.slice(0, FIRST_OWN.running),

    ...open.slice(0, others),
    ...playing.slice(0, others - 1),
    mostAppealing(playing),
  ]);
  const shown = rooms.filter((room) => kept.has(room));
  return {
    rooms: shown,
    yourTurn: yourTurn.filter((id) => shown.some((room) => room.id === id)),
    results: [],
    online: { ...online, users: online.users.slice(0, others) },
  };
}
