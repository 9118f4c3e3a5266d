import { expect, it } from 'vitest';
import { atLevel, duel } from '../../../../bench/ai/reversi/duel';
import { climb } from '../../../../bench/ai/reversi/ladder';
import { mean } from '../../../../bench/ai/statistics';
import { seededRandom } from '../../../../scripts/seeded-random';
import { SIZES } from '../board';
import { reversi } from '../game';
import { start } from '../rules';
import { chooseMove } from './levels';

const RUNGS = [
  [2, 1, 10],
  [3, 2, 6],
  [4, 3, 3],
] as const;

it.each(SIZES.flatMap((size) => RUNGS.map((rung) => [size, ...rung] as const)))(
  'on size %i, level %i wins 70 in 100 against level %i',
  async (size, upper, lower, openings) => {
    expect(mean(await climb(upper, lower, size, openings))).toBeGreaterThanOrEqual(70);
  },
);

it('level 5 beats level 4 with both colours, on a small part of its time', async () => {
  const hurried = atLevel(5, 1, 100);
  expect(await duel(hurried, atLevel(4, 2), 8, 0)).toBe(100);
});

it('varies its opening at level 5', () => {
  const turn = { level: 5, seat: 0, options: { size: 8 }, view: reversi.view(start(8), 0) } as const;
  const cells = [1, 2, 3, 4, 5, 6].map(
    (seed) => chooseMove(turn, { random: seededRandom(seed), hasTime: () => false }).cell,
  );
  expect(new Set(cells).size).toBeGreaterThan(1);
});
