import type { AiLevel } from '../../../lib/games/ai';
import { SIZES, type Size } from '../../../lib/games/reversi/board';
import { meanWithError } from '../statistics';
import { atLevel, duel } from './duel';

/** A level, the one below it, and how many openings they play. */
const RUNGS = [
  [2, 1, 100],
  [3, 2, 100],
  [4, 3, 50],
  [5, 4, 10],
] as const;

export async function climb(upper: AiLevel, lower: AiLevel, size: Size, openings: number): Promise<number[]> {
  const shares: number[] = [];
  for (let seed = 0; seed < openings; seed++) {
    shares.push(await duel(atLevel(upper, 1000 + seed), atLevel(lower, 2000 + seed), size, seed));
  }
  return shares;
}

export async function measureLadder(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [upper, lower, openings] of RUNGS) {
    const row: Record<string, string | number> = { games: 2 * openings };
    for (const size of SIZES)
      row[`${size}×${size}, %`] = meanWithError(await climb(upper, lower, size, openings), 1);
    rows[`${upper} against ${lower}`] = row;
  }
  console.table(rows);
}
