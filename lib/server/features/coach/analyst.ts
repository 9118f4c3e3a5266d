import type { Analysis, AnalysisOptions } from '../../../games/reversi/ai/analyse';
import type { Board } from '../../../games/reversi/board';
import { seatToMove } from '../../../games/reversi/line';
import type { Seat } from '../../../games/seat';
import { ok, type Result } from '../../../protocol/refusal';
import { JobSlots } from '../../platform/limits/job-slots';
import type { Context } from '../../platform/platform';
import { mayUseEngine } from './guard';
import type { AnalysisReply, AnalysisRequest } from '../../../protocol/games/reversi-analysis';

export interface AnalysisJob extends Omit<AnalysisOptions, 'hasTime'> {
  board: Board;
  seat: Seat;
  ms?: number;
}

/** Runs the Reversi engine at low priority. Once `signal` aborts, it answers with what it has. */
export type Examine = (job: AnalysisJob, signal?: AbortSignal) => Promise<Analysis>;

/** The Reversi engine as a service. */
export class Analyst {
  private readonly jobs: JobSlots;

  constructor(
    private readonly context: Context,
    /** For the server's own work. It asks nobody's leave: see `mayUseEngine`. */
    readonly examine: Examine,
  ) {
    this.jobs = new JobSlots('analysis', context.peers.link);
  }

  /** A caller has one job at a time. To give one up, by `signal`, makes room for the next at once. */
  async analyse(
    userId: string,
    { toMove, ...request }: AnalysisRequest,
    signal: AbortSignal,
  ): Promise<Result<AnalysisReply>> {
    const allowed = await mayUseEngine(this.context.db, userId);
    if (!allowed.ok) return allowed;
    const job: AnalysisJob = { ...request, seat: seatToMove({ toMove }) };
    return this.jobs.run(userId, async () => ok(await this.examine(job, signal)), signal);
  }
}
