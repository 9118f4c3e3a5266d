import { range } from '@/lib/games/range';
import { sum } from '@/lib/games/sum';
import type { Spread } from '@/lib/protocol/games/puzzles';

export function countIn(spread: Spread, least = 0, most = Infinity): number {
  return sum(spread, ({ score, count }) => (score >= least && score <= most ? count : 0));
}

/** From the 17 shots of a hunt with no miss to the 100 of the whole sea. Few need under 30, or over 79. */
export const SHOT_BANDS = [
  { least: 17, most: 29 },
  ...range(5).map((index) => ({ least: 30 + 10 * index, most: 39 + 10 * index })),
  { least: 80, most: 100 },
];
