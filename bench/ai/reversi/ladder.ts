import { LADDERS } from '../../../lib/games/ladder';
import type { ReversiLevel } from '../../../lib/games/reversi/ai/levels';
import { SIZES, type Size } from '../../../lib/games/reversi/board';
import { cpuSeconds, meanWithError } from '../statistics';
import { atLevel, duel } from './duel';

/** A whole level, the one below it, and how many openings they play. */
const WHOLE_LEVELS = [
  [2, 1, 100],
  [3, 2, 100],
  [4, 3, 50],
  [5, 4, 10],
] as const;

export async function climb(
  upper: ReversiLevel,
  lower: ReversiLevel,
  size: Size,
  openings: number,
): Promise<number[]> {
  const shares: number[] = [];
  for (let seed = 0; seed < openings; seed++) {
    shares.push(await duel(atLevel(upper, 1000 + seed), atLevel(lower, 2000 + seed), size, seed));
  }
  return shares;
}

export async function measureWholeLevels(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [upper, lower, openings] of WHOLE_LEVELS) {
    const row: Record<string, string | number> = { games: 2 * openings };
    for (const size of SIZES)
      row[`${size}×${size}, %`] = meanWithError(await climb(upper, lower, size, openings), 1);
    rows[`${upper} against ${lower}`] = row;
  }
  console.table(rows);
}

/** Fewer for the levels that think longer. */
const OPENINGS: Partial<Record<ReversiLevel, number>> = { 4.2: 200, 4.5: 150, 4.8: 100, 5: 60 };
const USUAL_OPENINGS = 500;

/** Each row is printed as it is measured, because the last takes minutes. */
export async function measureLadder(): Promise<void> {
  const [lowest, ...rest] = LADDERS.reversi;
  let lower: ReversiLevel = lowest;
  for (const upper of rest) {
    const openings = OPENINGS[upper] ?? USUAL_OPENINGS;
    const before = cpuSeconds();
    const score = meanWithError(await climb(upper, lower, 8, openings), 1);
    const seconds = Math.round(cpuSeconds() - before);
    console.log(`${upper} against ${lower}: ${score}% of ${2 * openings} games, in ${seconds} s`);
    lower = upper;
  }
}
