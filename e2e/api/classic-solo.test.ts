import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { describe, expect, inject, it } from 'vitest';
import { SEA_CELLS } from '../../lib/games/battleship/fleet';
import { cellName } from '../../lib/games/cell';
import { Client } from '../support/api-client';
import { soloClient } from '../support/classic';

const url = inject('url');
const IDS = { playerId: 1, opponentId: 2 };
const board = (rows: Record<number, string>) =>
  Array.from({ length: 10 }, (_, i) => (rows[i + 1] ?? '').padEnd(10, '-').replace(/./g, '$& '));
const PRACTICE = { 1: 'BBB', 3: '--B', 4: '--B', 5: '--B', 6: '--B', 9: '--BBBBB' };
const at = (row: number, column: number) => ` at position of row: ${row}, column: ${column}`;

async function started(query = '') {
  const api = soloClient(url);
  return {
    api,
    first: await api.ok('GET', query),
    add: (row: number, column: number, shipSize: number, alignment: string) =>
      api.ok('POST', '/add', { row, column, shipSize, alignment, ...IDS }),
    attack: (row: number, column: number) => api.ok('POST', '/attackOpponent', { row, column, ...IDS }),
  };
}

it('follows the original’s walkthrough', async () => {
  const { api, first, add, attack } = await started();
  const created = (row: number, column: number) => `Battleship created starting${at(row, column)}`;
  expect(first).toEqual({
    playerBoard: board({}),
    opponentBoard: board(PRACTICE),
    results: [created(1, 1), created(9, 3), created(3, 3)],
    ...IDS,
  });
  expect(await add(1, 1, 5, 'Horizontal')).toEqual({
    ...first,
    playerBoard: board({ 1: 'BBBBB' }),
    results: [created(1, 1)],
  });

  expect((await attack(1, 1)).results).toEqual([`You have hit a battleship${at(1, 1)}`]);
  await attack(1, 2);
  const after = {
    playerBoard: board({ 1: 'BBBBB' }),
    opponentBoard: board({ ...PRACTICE, 1: 'HHH' }),
    ...IDS,
  };
  expect(await attack(1, 3)).toEqual({
    ...after,
    results: [`You have destroyed a battleship starting${at(1, 3)}`],
  });
  expect(await api.ok('GET', '/')).toEqual({ ...after, results: [] });

  expect(await api.ok('POST', '/reset', IDS)).toBe('Player board: 1 and opponent board: 2 have been reset');
  expect(await api.ok('GET', '')).toEqual(first);
});

it('answers a broken rule with one line, and the boards as they were', async () => {
  const { add, attack } = await started();
  await add(2, 2, 3, 'vertical');
  await attack(1, 1);
  const before = await attack(2, 10);
  expect(before.opponentBoard).toEqual(board({ ...PRACTICE, 1: 'HBB', 2: '---------M' }));

  for (const [reply, line] of [
    [await add(4, 1, 2, 'HORIZONTAL'), `You have already have a battleship${at(4, 1)}`],
    [
      await add(9, 9, 3, 'Vertical'),
      `Cannot create ship${at(9, 9)} as it will exceed the length of the board`,
    ],
    [await add(0, 11, 1, 'Vertical'), 'Not a valid row of 0, cannot be less than 1 or more than 10'],
    [await attack(1, 1000), 'Not a valid column of 1000, cannot be less than 1 or more than 10'],
    [await attack(1, 1), `You have already hit${at(1, 1)}`],
    [await attack(2, 10), `You have missed${at(2, 10)}`],
  ]) {
    expect(reply).toEqual({ ...before, results: [line] });
  }
  expect((await add(1, 3, 10, 'Vertical')).results).toEqual([`Battleship created starting${at(1, 3)}`]);
});

it('hides a random fleet of five until it is hit, and counts the shots at the end', async () => {
  const { first, attack } = await started('?mode=hidden');
  expect(first).toMatchObject({ opponentBoard: board({}), results: [] });
  let reply = first;
  let shots = 0;
  for (; reply.results.length < 2; shots++) {
    reply = await attack(Math.floor(shots / 10) + 1, (shots % 10) + 1);
    expect(reply.opponentBoard.join('')).not.toContain('B');
  }
  expect(reply.results[1]).toBe(`You have destroyed all the battleships in ${shots} shots`);
  expect(reply.opponentBoard.join('').match(/H/g)).toHaveLength(17);
});

it('takes fields in any letter case and numbers as strings, and loses no parallel shot', async () => {
  const { api } = await started();
  const shots = Array.from({ length: 10 }, (_, i) => ({
    Row: '10',
    COLUMN: ` ${i + 1}`,
    PlayerId: '1',
    OpponentId: 2,
  }));
  await Promise.all(shots.map((shot) => api.ok('POST', '/attackopponent/', shot)));
  expect((await api.ok('GET', '')).opponentBoard[9]).toBe('M '.repeat(10));
});

it.each([
  ['/add', { row: 1, column: 1, shipSize: 11, alignment: 'Vertical', ...IDS }, 400, /shipSize/],
  ['/add', { row: 1, column: 1, shipSize: 2, alignment: 'Diagonal', ...IDS }, 400, /alignment/],
  ['/attackOpponent', '{"row":', 400, /JSON/],
  ['/attackOpponent', { row: 1, column: 1, playerId: 2, opponentId: 1 }, 404, /GET \/battleship first/],
  ['', {}, 405, /GET/],
])('refuses POST %s with %j', async (path, body, status, cause) => {
  const { api } = await started();
  expect(await api.send('POST', path, body)).toMatchObject({
    status,
    body: { status, message: expect.stringMatching(cause) },
  });
});

describe('boards are not shared', () => {
  const shot = { row: 1, column: 1, ...IDS };

  it('between bearer values', async () => {
    await (await started()).attack(1, 1);
    expect((await soloClient(url).send('POST', '/attackOpponent', shot)).status).toBe(404);
    expect((await soloClient(url).ok('GET', '')).opponentBoard).toEqual(board(PRACTICE));
  });

  // macOS has only one loopback address.
  it.skipIf(process.platform === 'darwin')('between addresses, whatever a request claims', async () => {
    const from = (localAddress: string, path: string, body?: object) =>
      new Promise<any>((resolve, reject) => {
        const options = {
          localAddress,
          method: body ? 'POST' : 'GET',
          headers: { 'x-forwarded-for': '127.0.0.2' },
        };
        request(`${url}/battleship${path}`, options, (response) => resolve(json(response)))
          .on('error', reject)
          .end(JSON.stringify(body));
      });
    await from('127.0.0.2', '');
    await from('127.0.0.2', '/attackOpponent', shot);
    expect((await from('127.0.0.3', '')).opponentBoard[0]).toMatch(/^B/);
    expect((await from('127.0.0.2', '')).opponentBoard[0]).toMatch(/^H/);
  });

  it('with the site’s own solo game, which keeps its player’s best score', async () => {
    const guest = await new Client(url).guest();
    const shoot = (cell: string) => guest.send('POST', '/solo/battleship/shots', { cell });
    expect((await shoot('a1')).body.code).toBe('solo-not-found');
    expect(await guest.ok('POST', '/solo/battleship')).toEqual({
      solo: { shots: [], wrecks: [], isOver: false, best: null },
    });
    await shoot('a1');
    expect((await shoot('A1')).body).toMatchObject({ code: 'illegal-action', rule: 'already-shot' });
    const classic = new Client(url, guest.credentials, undefined, '/battleship');
    expect((await classic.send('POST', '/reset', IDS)).status).toBe(404);

    const replies = [];
    for (const index of SEA_CELLS.slice(1)) replies.push((await shoot(cellName(index, 10))).body);
    const { solo } = replies.findLast((reply) => reply.solo);
    expect(solo).toMatchObject({ isOver: true, best: solo.shots.length, wrecks: { length: 5 } });
    expect((await shoot('a1')).body.code).toBe('solo-over');
    expect((await guest.ok('POST', '/solo/battleship')).solo).toMatchObject({ shots: [], best: solo.best });
  });
});
