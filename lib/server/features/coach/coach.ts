import { hasGivenOpening } from '../../../games/opening';
import { seatToMove, type Line } from '../../../games/reversi/line';
import { optionsSchema } from '../../../games/reversi/options';
import { HOUR_MS } from '../../../match/durations';
import type { AnalysisReply, AnalysisRequest } from '../../../protocol/games/reversi-analysis';
import { ok, type Result } from '../../../protocol/refusal';
import type { Settings } from '../../../protocol/settings';
import { originOf } from '../../../room/origin';
import { every } from '../../platform/duties/duties';
import { JobSlots } from '../../platform/limits/job-slots';
import type { AnalysisJob } from '../../platform/threads/analysis-worker';
import type { Feature, Needs } from '../feature';
import { Exports } from './exports';
import { mayUseEngine } from './guard';
import { FairPlay } from './fair-play';
import { Imports } from './imports';
import { Reviews } from './reviews';

/** Reversi's engine as a service, and its records in and out. */
export class Coach implements Feature {
  readonly reviews: Reviews;
  readonly fairPlay: FairPlay;
  readonly imports: Imports;
  readonly exports: Exports;
  readonly jobs = [every(HOUR_MS, 'clearing old reviews', () => this.reviews.clearOld())];
  readonly userData = {};
  private readonly slots: JobSlots;

  constructor(
    private readonly needs: Needs<'db' | 'now' | 'peers' | 'limits' | 'threads' | 'matchStore' | 'rooms'>,
  ) {
    this.reviews = new Reviews(needs);
    this.slots = new JobSlots('analysis', needs.peers.link);
    this.fairPlay = new FairPlay(needs, this.reviews);
    this.imports = new Imports(needs);
    this.exports = new Exports(needs);
    needs.rooms.conditions.push((userId, settings) => this.mayPlayComputer(userId, settings));
  }

  /** For a browser, which asks before it runs its own copy of the engine. */
  allow(userId: string, line: Line): Promise<Result<null>> {
    return mayUseEngine(this.needs, userId, line);
  }

  /** A caller has one job at a time. To give one up, by `signal`, makes room for the next at once. */
  async analyse(
    userId: string,
    { toMove, ...request }: AnalysisRequest,
    signal: AbortSignal,
  ): Promise<Result<AnalysisReply>> {
    const allowed = await mayUseEngine(this.needs, userId, request);
    if (!allowed.ok) return allowed;
    const job: AnalysisJob = { ...request, seat: seatToMove({ toMove }) };
    return this.slots.run(userId, async () => ok(await this.needs.threads.examine(job, signal)), signal);
  }

  /** The built-in opponent is the engine too, to whoever can choose the position that it starts from. */
  private async mayPlayComputer(userId: string, settings: Settings): Promise<Result<null>> {
    const { game, options } = settings;
    if (game !== 'reversi' || originOf(settings).kind !== 'computer' || !hasGivenOpening(options))
      return ok(null);
    const { size, opening: moves = '' } = optionsSchema.parse(options);
    return mayUseEngine(this.needs, userId, { size, moves });
  }
}
