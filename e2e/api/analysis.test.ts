import { expect, inject, it } from 'vitest';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { DISCS, SIZES, startingBoard } from '../../lib/games/reversi/board';
import { analysisSchema } from '../../lib/protocol/games/reversi-analysis';
import { Client, startMatch } from '../support/api-client';
import { randomPosition } from '../support/positions';

const url = inject('url');
const site = new Client(url);
const PATH = '/reversi/analysis';
const opening = { board: startingBoard(8), toMove: 'X', ms: 1 };

it.each(SIZES)('solves an ending of size %i', async (size) => {
  const { board, seat } = randomPosition(size, 9, 1);
  const reply = await (
    await site.guest()
  ).ok('POST', PATH, { board, toMove: DISCS[seat], ms: 10_000, everyMove: true });
  expect(analysisSchema.strict().parse(reply)).toEqual({
    ...analyse(board, seat, { everyMove: true }),
    exact: true,
  });
});

it('reads a board as people type it, and has an estimate however short the time', async () => {
  const board = startingBoard(8).toLowerCase().replaceAll('-', '.').replace(/.{8}/g, ' $&\r\n');
  const { move, exact } = await (await site.guest()).ok('POST', PATH, { board, toMove: ' o', ms: 1 });
  expect(['e3', 'f4', 'c5', 'd6']).toContain(move);
  expect(exact).toBe(false);
});

it.each([
  [{ board: 'XO-' }, 'board: Expected 64, 100 or 144 cells, not 3'],
  [{ board: 'B'.repeat(64) }, 'board: Expected only X for black'],
  [{ toMove: 'black' }, 'toMove'],
  [{ ms: 10_001 }, 'ms'],
  [{ ms: 0 }, 'ms'],
])('refuses %j with its cause', async (change, cause) => {
  const { body } = await (await site.guest()).send('POST', PATH, { ...opening, ...change });
  expect(body).toMatchObject({ status: 400, detail: expect.stringContaining(cause) });
});

it('needs a caller who is not in a rated game', async () => {
  expect((await site.send('POST', PATH, opening)).status).toBe(401);
  const { players } = await startMatch(url);
  expect((await players[0].send('POST', PATH, opening)).body).toMatchObject({
    status: 403,
    code: 'engine-closed',
  });
});

it('tells a browser whether it may run its own engine', async () => {
  const guard = `/reversi/guard?board=${startingBoard(8)}&toMove=X`;
  const guest = await site.guest();
  for (const [moves, status] of [
    ['', 204],
    ['&moves=', 204],
    ['&moves=F5d6', 204],
    ['&moves=f5a1', 400],
  ] as const)
    expect((await guest.send('GET', guard + moves)).status, moves).toBe(status);
  const { players } = await startMatch(url);
  expect((await players[0].send('GET', guard)).body).toMatchObject({ status: 403, code: 'engine-closed' });
});

it('refuses a second job until the first request is dropped', async () => {
  const guest = await site.guest();
  const controller = new AbortController();
  const request = { method: 'POST', headers: guest.credentials, signal: controller.signal };
  const body = JSON.stringify({ ...opening, ms: 10_000 });
  const both = [1, 2].map(() => fetch(`${url}/api/v1${PATH}`, { ...request, body }));
  const refused = await Promise.race(both);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);

  controller.abort();
  await Promise.allSettled(both);
  await expect
    .poll(async () => (await guest.send('POST', PATH, opening)).status, { timeout: 8000 })
    .toBe(200);
});
