import { countEmpty, type Size } from '../../../games/reversi/board';
import { statesOf, type Line } from '../../../games/reversi/line';
import { scoreFor, type PositionScore } from '../../../games/reversi/review';
import { PASS } from '../../../games/reversi/rules';
import type { AnalysisJob } from '../../platform/threads/analysis-worker';
import type { Examine } from '../../platform/threads/pool';

/** Counted in positions, not time, so that a busy server gives the same review as an idle one. */
const NODES = 40_000;
const EXACT_MOVES: Record<Size, number> = { 8: 18, 10: 16, 12: 16 };
/** A game that ends with cells to spare has more empty ones in its last moves, and each triples the work. */
const MOST_EXACT_EMPTIES: Record<Size, number> = { 8: 22, 10: 16, 12: 16 };
/** Only a position made to be hard takes this long. It then gets an estimate. */
const MOST_MS = 60_000;

/** What to ask the engine about each position of a line. */
export function jobsOf(line: Line): AnalysisJob[] {
  const states = statesOf(line);
  const last = states.at(-1);
  const spare = last?.turn === null ? countEmpty(last.board) : 0;
  const exactFrom = Math.min(EXACT_MOVES[line.size] + spare, MOST_EXACT_EMPTIES[line.size]);
  return states.map(({ board, turn }) => ({ board, seat: turn ?? 0, nodes: NODES, exactFrom, ms: MOST_MS }));
}

export async function verdictOn(job: AnalysisJob, examine: Examine): Promise<PositionScore> {
  const { score, exact, line } = await examine(job);
  return { score: scoreFor(job.seat, score), exact, line: line.filter((move) => move !== PASS) };
}
