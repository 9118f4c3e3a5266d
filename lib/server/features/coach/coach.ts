import { seatToMove } from '../../../games/reversi/line';
import type { DatedRecord } from '../../../games/reversi/records/write';
import { HOUR_MS } from '../../../match/durations';
import type { AnalysisReply, AnalysisRequest } from '../../../protocol/games/reversi-analysis';
import { ok, type Result } from '../../../protocol/refusal';
import type { Match } from '../../../protocol/resources';
import { networkOf } from '../../platform/base/network';
import { every } from '../../platform/duties/duties';
import { JobQueue } from '../../platform/limits/job-queue';
import { JobSlots } from '../../platform/limits/job-slots';
import type { AnalysisJob } from '../../platform/threads/analysis-worker';
import type { JsonBytes } from '../../platform/threads/import-file';
import type { Feature, Needs } from '../feature';
import { mayUseEngine } from './guard';
import { matchRecord } from './match-record';
import { Reviews } from './reviews';

/** In kilobytes. A small file counts for more than its size, which bounds the number of requests too. */
const IMPORT_QUEUE = { atOnce: 1, ofAll: 32 * 1024, ofCaller: 4 * 1024 };
const LEAST_QUEUED_KILOBYTES = 8;

/** Reversi's engine as a service, and its records in and out. */
export class Coach implements Feature {
  readonly reviews: Reviews;
  readonly jobs = [every(HOUR_MS, 'clearing old reviews', () => this.reviews.clearOld())];
  readonly userData = {};
  private readonly slots: JobSlots;
  private readonly imports: JobQueue;

  constructor(private readonly needs: Needs<'db' | 'now' | 'peers' | 'limits' | 'threads' | 'matches'>) {
    this.reviews = new Reviews(needs);
    this.slots = new JobSlots('analysis', needs.peers.link);
    this.imports = new JobQueue(IMPORT_QUEUE, needs.limits.enabled);
  }

  /** A caller has one job at a time. To give one up, by `signal`, makes room for the next at once. */
  async analyse(
    userId: string,
    { toMove, ...request }: AnalysisRequest,
    signal: AbortSignal,
  ): Promise<Result<AnalysisReply>> {
    const allowed = await mayUseEngine(this.needs.db, userId);
    if (!allowed.ok) return allowed;
    const job: AnalysisJob = { ...request, seat: seatToMove({ toMove }) };
    return this.slots.run(userId, async () => ok(await this.needs.threads.examine(job, signal)), signal);
  }

  /** Nothing is stored. A file that the queue refuses does not count against the minute's kilobytes. */
  importRecords(address: string, file: Uint8Array): Promise<Result<JsonBytes>> {
    const { limits, threads } = this.needs;
    const kilobytes = Math.ceil(file.length / 1024);
    const read = async (): Promise<Result<JsonBytes>> => {
      const allowed = await limits.consume('importedKilobytes', address, kilobytes);
      return allowed.ok ? threads.importFile(file) : allowed;
    };
    return this.imports.run(networkOf(address), read, Math.max(kilobytes, LEAST_QUEUED_KILOBYTES));
  }

  recordOf(matchId: string, userId: string | null): Promise<Result<{ match: Match; record: DatedRecord }>> {
    return matchRecord(this.needs.matches, matchId, userId);
  }
}
