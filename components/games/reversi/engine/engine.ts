import { api, type Reply } from '@/lib/client/api';
import { timeLimit } from '@/lib/client/time-limit';
import type { Analysis } from '@/lib/games/reversi/ai/analyse';
import { firstState, seatToMove, setupOf, type Line } from '@/lib/games/reversi/line';
import type { TreeNode } from '@/lib/games/reversi/tree';
import type { Problem } from '@/lib/protocol/refusal';
import { EngineThread } from './engine-thread';

export const engine = new EngineThread(() => new Worker(new URL('./worker.ts', import.meta.url)));

/** A site that is only busy still has games to guard. */
function isOutOfReach(problem: Problem | null): boolean {
  return problem === null || problem.code === 'unavailable';
}

/**
 * The engine's scores for a position, if the site's guard allows them. The guard is told the moves that led here, since
 * by a board alone it can seldom rule out a game that was left lying. A page that works offline gives `patienceMs`, and
 * goes on unasked if the site is down or has not answered by then. A failure has no problem when the network is at fault.
 */
export async function consult(
  origin: Omit<Line, 'moves'>,
  { path, state }: Pick<TreeNode, 'path' | 'state'>,
  effort: { ms: number; everyMove: boolean },
  signal: AbortSignal,
  patienceMs?: number,
): Promise<Reply<Analysis>> {
  engine.wake();
  const setup = setupOf(state);
  const asking = patienceMs ? timeLimit(patienceMs, signal) : signal;
  const leave = await api('GET /reversi/guard', { ...setupOf(firstState(origin)), moves: path }, asking);
  if (!leave.ok && !(patienceMs && isOutOfReach(leave.problem))) return leave;
  const job = { type: 'analyse', board: setup.board, seat: seatToMove(setup), ...effort } as const;
  const value = await engine.run(job, signal);
  return value ? { ok: true, value } : { ok: false, problem: null };
}
