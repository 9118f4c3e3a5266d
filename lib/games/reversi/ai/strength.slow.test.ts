import { expect, it } from 'vitest';
import { atLevel, duel } from '../../../../bench/ai/reversi/duel';
import { climb } from '../../../../bench/ai/reversi/ladder';
import { mean } from '../../../../bench/ai/statistics';
import { SIZES } from '../board';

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
