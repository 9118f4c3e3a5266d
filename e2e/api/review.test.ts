import { expect, inject, it } from 'vitest';
import { reviewSchema } from '../../lib/protocol/games/reversi-records';
import { Client, startMatch } from '../support/api-client';
import { WIPE_OUT } from '../support/transcripts';

const url = inject('url');
const site = new Client(url);

it.each([
  [{ moves: WIPE_OUT.toUpperCase() }, 10, 64],
  [{ size: 10, start: { board: `OX${'-'.repeat(98)}`, toMove: 'O' }, moves: 'c1' }, 2, -100],
  [{ size: 12, start: { board: `XO${'-'.repeat(142)}`, toMove: 'O' }, moves: 'c1' }, 2, 144],
])('reviews %j to its end', async (line, total, score) => {
  const reader = await site.guest();
  let review;
  do review = reviewSchema.parse((await reader.ok('POST', '/reversi/review', line)).review);
  while (!review.done);
  expect(review).toMatchObject({ total, positions: { length: total } });
  expect(review.positions.at(-1)).toEqual({ score, exact: true, line: [] });
});

it.each([
  [{ moves: 'f5 d6 a1' }, 'moves: Move 3, a1, is not legal.'],
  [{ moves: 'f5 and d6' }, 'moves: Expected cells, such as "f5d6c3".'],
  [
    { start: { board: '-'.repeat(100), toMove: 'X' }, moves: '' },
    'size: Expected the width of the board in start.',
  ],
  [{ size: 9, moves: '' }, expect.stringContaining('size: ')],
])('refuses %j with its cause', async (line, detail) => {
  expect((await (await site.guest()).send('POST', '/reversi/review', line)).body).toEqual({
    status: 400,
    code: 'invalid-request',
    detail,
  });
});

it('needs a caller, who is not in a live rated game', async () => {
  const { players } = await startMatch(url);
  const codeFor = async (caller: Client) =>
    (await caller.send('POST', '/reversi/review', { moves: 'f5' })).body.code;
  expect([await codeFor(site), await codeFor(players[0])]).toEqual(['unauthenticated', 'engine-closed']);
});
