import { expect, it } from 'vitest';
import { coverage, passRate } from '../../../bench/kit/simulation';
import { seededRandom } from '../../../scripts/seeded-random';
import { estimate } from '../../match/margin';

it.each([
  [0, 0, 100],
  [150, 0, 100],
  [40, 0.5, 200],
])(
  'covers a difference of %i about 95 times in 100, with %f of openings lopsided',
  (elo, lopsided, games) => {
    const covered = coverage({ elo, ties: 0.04, lopsided }, games, 2000, seededRandom(elo));
    expect(Math.abs(covered - 0.95)).toBeLessThan(0.02);
  },
);

it('gives a wrong verdict in about 5 sequential tests of 100', () => {
  const passed = (elo: number) =>
    passRate({ elo, ties: 0.04, lopsided: 0.2 }, { low: 0, high: 50 }, 500, seededRandom(elo)).passed;
  for (const wrong of [passed(0), 1 - passed(50)]) expect(Math.abs(wrong - 0.05)).toBeLessThan(0.03);
});

it('has finite figures for any result, and none for no games', () => {
  const of = (points: number, games: number, times: number) => estimate([{ points, games, times }]);
  expect(of(1.5, 2, 50)!.elo).toBeCloseTo(190.85, 2);
  expect(of(2, 2, 50)).toEqual({ score: 1, elo: expect.closeTo(919.5, 0), margin: expect.closeTo(496, 0) });
  expect(of(0, 1, 1)!.margin).toBeGreaterThan(1000);
  expect(of(1, 1, 0)).toBeNull();
});
