import { expect, it } from 'vitest';
import { pairUp } from './pairing';

const pairs = (waiters: [elo: number, seconds: number][], mayMeet = (_a: number, _b: number) => true) =>
  pairUp(
    waiters.map(([elo, seconds]) => ({ elo, waitedMs: seconds * 1000 })),
    (a, b) => mayMeet(a.elo, b.elo),
  ).map((pair) => pair.map(({ elo }) => elo));

it('pairs the nearest ratings, each player once', () => {
  expect(
    pairs([
      [1500, 0],
      [1590, 0],
      [1600, 0],
    ]),
  ).toEqual([[1590, 1600]]);
});

it('widens with waiting', () => {
  expect(
    pairs([
      [1500, 9],
      [1800, 0],
    ]),
  ).toEqual([]);
  expect(
    pairs([
      [1500, 10],
      [1800, 0],
    ]),
  ).toEqual([[1500, 1800]]);
});

it('looks past someone who may not be met', () => {
  expect(
    pairs(
      [
        [1500, 0],
        [1510, 0],
        [1560, 0],
      ],
      (a, b) => a !== 1510 && b !== 1510,
    ),
  ).toEqual([[1500, 1560]]);
});
