import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { bearer, Client, type Answer } from './api-client';

export const rpsClient = (url: string) => new Client(url, {}, undefined, '/api/games');
export const battleshipClient = (url: string, token?: string) =>
  new Client(url, token ? bearer(token) : {}, undefined, '/_ah/api/battleship/v1');
export const soloClient = (url: string, name: string = randomUUID()) =>
  new Client(url, bearer(name), undefined, '/battleship');

export const FLEET = [
  { ship: 'Aircraft Carrier', x: 1, y: 1, vertical_orientation: 'True', length: 5 },
  { ship: 'Battleship', x: 2, y: 1, vertical_orientation: 'True', length: 4 },
  { ship: 'Cruiser', x: 5, y: 2, vertical_orientation: 'True', length: 3 },
  { ship: 'Submarine', x: 9, y: 3, vertical_orientation: 'True', length: 3 },
  { ship: 'Destroyer', x: 2, y: 8, vertical_orientation: 'False', length: 2 },
];

export const HITS = FLEET.flatMap(({ x, y, length, vertical_orientation }) =>
  Array.from({ length }, (_, i) => (vertical_orientation === 'True' ? { x, y: y + i } : { x: x + i, y })),
);
export const MISSES = [0, 7, 9].flatMap((y) => Array.from({ length: 10 }, (_, x) => ({ x, y })));

export interface ClassicUser {
  name: string;
  token: string;
}

export async function classicUser(
  api: Client,
  email?: string,
  name: string = randomUUID(),
): Promise<ClassicUser> {
  return { name, token: (await api.ok('POST', '/user', { user_name: name, email })).token };
}

export async function classicGame(api: Client, given?: ClassicUser[]) {
  const users = given ?? [await classicUser(api), await classicUser(api)];
  const form = await api.ok('POST', '/game', { player_1: users[0]!.name, player_2: users[1]!.name });
  const path = `/game/${form.urlsafe_game_key}`;
  const as = (seat: number, fields: object) => ({ user_name: users[seat]!.name, ...fields });
  const game = {
    users,
    form,
    path,
    key: form.urlsafe_game_key as string,
    position: (seat: number, ship: object) => api.send('POST', `${path}/position`, as(seat, ship)),
    move: (seat: number, point: object) => api.send('POST', `${path}/move`, as(seat, point)),
    async placeAll() {
      for (const seat of [0, 1])
        for (const ship of FLEET) expect((await game.position(seat, ship)).status).toBe(200);
      return game;
    },
    /** Player 1 hits with each shot, and player 2 misses. Returns the last reply. */
    async fight(from = 0, to = HITS.length) {
      let reply;
      for (let turn = from; turn < to; turn++) {
        reply = await game.move(0, HITS[turn]!);
        if (turn < HITS.length - 1) reply = await game.move(1, MISSES[turn]!);
        expect(reply.status).toBe(200);
      }
      return reply!.body;
    },
  };
  return game;
}

export function expectError(answer: Answer, code: number, message: unknown) {
  const reason = { 404: 'notFound', 409: 'conflict' }[code] ?? 'badRequest';
  expect([answer.status, answer.body]).toEqual([
    code,
    { error: { code, message, errors: [{ domain: 'global', reason, message }] } },
  ]);
}
