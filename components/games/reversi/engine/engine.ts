import { api, type Reply } from '@/lib/client/api';
import type { Analysis } from '@/lib/games/reversi/ai/analyse';
import { firstState, seatToMove, setupOf, type Line } from '@/lib/games/reversi/line';
import type { TreeNode } from '@/lib/games/reversi/tree';
import { EngineThread } from './engine-thread';

const SERVER_FAULT = 500;

export const engine = new EngineThread(() => new Worker(new URL('./worker.ts', import.meta.url)));

/**
 * The engine's scores for a position, if the site's guard allows them. A site that is down or out of reach has no game
 * to guard. A failure has no problem when the engine could not be loaded. The guard is told the moves that led
 * here, since by a board alone it can seldom rule out a game that was left lying.
 */
export async function consult(
  origin: Omit<Line, 'moves'>,
  { path, state }: Pick<TreeNode, 'path' | 'state'>,
  effort: { ms: number; everyMove: boolean },
  signal: AbortSignal,
): Promise<Reply<Analysis>> {
  engine.wake();
  const setup = setupOf(state);
  const leave = await api('GET /reversi/guard', { ...setupOf(firstState(origin)), moves: path });
  if (!leave.ok && leave.problem && leave.problem.status < SERVER_FAULT) return leave;
  const job = { type: 'analyse', board: setup.board, seat: seatToMove(setup), ...effort } as const;
  const value = await engine.run(job, signal);
  return value ? { ok: true, value } : { ok: false, problem: null };
}
