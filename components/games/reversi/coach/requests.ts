import { call, type Reply } from '@/lib/client/api';
import type { Analysis } from '@/lib/games/reversi/ai/analyse';
import { setupOf, type Line } from '@/lib/games/reversi/line';
import type { Imported } from '@/lib/games/reversi/records/record';
import type { Review } from '@/lib/games/reversi/review';
import type { ReversiState } from '@/lib/games/reversi/rules';

const RETRY_MS = 400;
const MOST_TRIES = 25;

/** A caller has one job at a time, and another tab's, or one just given up, may still be running. */
async function patiently<T>(path: string, body: object, signal: AbortSignal): Promise<Reply<T>> {
  for (let tries = 1; ; tries++) {
    const reply = await call<T>('POST', path, body, signal);
    const isWorthRetrying =
      !reply.ok && (reply.problem === null ? tries < 4 : reply.problem.code === 'analysis-running');
    if (!isWorthRetrying || signal.aborted || tries === MOST_TRIES) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function scoreMoves(state: ReversiState, ms: number, signal: AbortSignal): Promise<Reply<Analysis>> {
  return patiently('/reversi/analysis', { ...setupOf(state), ms, everyMove: true }, signal);
}

export function advanceReview(
  { size, start, moves }: Line,
  signal: AbortSignal,
): Promise<Reply<{ review: Review }>> {
  return patiently('/reversi/review', { size, start, moves }, signal);
}

export function importRecords(file: Blob): Promise<Reply<{ games: Imported[] }>> {
  return call('POST', '/reversi/import', file);
}
