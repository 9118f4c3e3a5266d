import { api, type Reply } from '@/lib/client/api';
import type { Line } from '@/lib/games/reversi/line';
import type { Review } from '@/lib/games/reversi/review';

import type { MatchFigures } from '@/lib/protocol/games/reversi-fair-play';

const RETRY_MS = 400;
const MOST_TRIES = 25;

/** Retries while the server is busy with this caller's other review: another tab's, or one that was just cancelled. */
async function patiently<T>(request: () => Promise<Reply<T>>, signal: AbortSignal): Promise<Reply<T>> {
  for (let tries = 1; ; tries++) {
    const reply = await request();
    const isWorthRetrying =
      !reply.ok && (reply.problem === null ? tries < 4 : reply.problem.code === 'analysis-running');
    if (!isWorthRetrying || signal.aborted || tries === MOST_TRIES) return reply;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export function advanceReview(
  { size, start, moves, openingMoves }: Line,
  signal: AbortSignal,
): Promise<Reply<{ review: Review }>> {
  return patiently(() => api('POST /reversi/review', { size, start, moves, openingMoves }, signal), signal);
}

export function keepMistakes(matchId: string, signal: AbortSignal): Promise<Reply<{ kept: number }>> {
  return patiently(() => api('POST /puzzles/mistakes', { matchId }, signal), signal);
}

export function advanceFigures(matchId: string, signal: AbortSignal): Promise<Reply<MatchFigures>> {
  return patiently(() => api('POST /moderation/fair-play/matches/{id}', matchId), signal);
}
