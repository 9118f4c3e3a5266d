import { opponents } from '../lib/games/opponents';
import type { Random } from '../lib/games/random';
import type { Pair, Seat } from '../lib/games/seat';
import type { Room } from '../lib/protocol/resources';
import type { Credentials } from '../lib/protocol/accounts';
import { post } from './http';

/** Two guests in a rated room. The owner has seat 0 in every match. */
export interface Table {
  api: string;
  room: Room;
  guests: Pair<Credentials>;
}

export async function seatTable(url: string, settings: object): Promise<Table> {
  const api = `${url}/api/v1`;
  const guests = await Promise.all([
    post<Credentials>(`${api}/guests`, null),
    post<Credentials>(`${api}/guests`, null),
  ]);
  const { room } = await post<{ room: Room }>(`${api}/rooms`, guests[0].token, {
    ...settings,
    first: 'owner',
  });
  await post(`${api}/rooms/${room.id}/join`, guests[1].token);
  return { api, room, guests };
}

export function randomAction({ game, options }: Room, seat: Seat, view: object, random: Random): object {
  return opponents[game].act({ level: 1, seat, options, view }, { random, hasTime: () => true });
}
