import { seatToMove } from '../../../games/reversi/line';
import type { Imported } from '../../../games/reversi/records/record';
import type { DatedRecord } from '../../../games/reversi/records/write';
import { HOUR_MS } from '../../../match/durations';
import type { AnalysisReply, AnalysisRequest } from '../../../protocol/games/reversi-analysis';
import { ok, type Result } from '../../../protocol/refusal';
import type { Match } from '../../../protocol/resources';
import { every } from '../../platform/duties/duties';
import { JobSlots } from '../../platform/limits/job-slots';
import type { AnalysisJob } from '../../platform/threads/analysis-worker';
import type { Feature, Needs } from '../feature';
import { mayUseEngine } from './guard';
import { readGames } from './import';
import { matchRecord } from './match-record';
import { Reviews } from './reviews';

/** Reversi's engine as a service, and its records in and out. */
export class Coach implements Feature {
  readonly reviews: Reviews;
  readonly jobs = [every(HOUR_MS, 'clearing old reviews', () => this.reviews.clearOld())];
  readonly userData = {};
  private readonly slots: JobSlots;

  constructor(private readonly needs: Needs<'db' | 'now' | 'peers' | 'limits' | 'threads' | 'matches'>) {
    this.reviews = new Reviews(needs);
    this.slots = new JobSlots('analysis', needs.peers.link);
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

  async importRecords(address: string, text: string): Promise<Result<{ games: Imported[] }>> {
    const allowed = await this.needs.limits.consume(
      'importedKilobytes',
      address,
      Math.ceil(text.length / 1024),
    );
    return allowed.ok ? readGames(text) : allowed;
  }

  recordOf(matchId: string, userId: string | null): Promise<Result<{ match: Match; record: DatedRecord }>> {
    return matchRecord(this.needs.matches, matchId, userId);
  }
}
