import { expect, it } from 'vitest';
import { rate } from './elo';

it.each([
  ['newcomers', [1500, 0], [1500, 0], 0, [1520, 1480]],
  ['a 20th game against a 21st', [1500, 19], [1500, 20], 0, [1520, 1490]],
  ['an upset', [1700, 50], [1300, 50], 1, [1682, 1318]],
  ['a tie between unequals', [1700, 50], [1300, 0], null, [1692, 1316]],
] as const)('rates %s', (_, [elo0, games0], [elo1, games1], winner, after) => {
  const standings = [
    { elo: elo0, games: games0 },
    { elo: elo1, games: games1 },
  ] as const;
  expect(rate(standings, winner)).toEqual([
    { before: elo0, after: after[0] },
    { before: elo1, after: after[1] },
  ]);
});
