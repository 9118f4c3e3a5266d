import { usualSetup, type Line } from '../../../games/reversi/line';
import { judge, type PositionScore, type Review } from '../../../games/reversi/review';
import { DAY_MS } from '../../../match/durations';
import { verdictsSchema } from '../../../protocol/games/reversi-records';
import { ok, type Result } from '../../../protocol/refusal';
import { hashSecret } from '../../platform/base/ids';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import type { Db } from '../../platform/db/db';
import { JobSlots } from '../../platform/limits/job-slots';
import type { Needs } from '../feature';
import { mayUseEngine, type GuardNeeds } from './guard';
import { jobsOf, verdictOn } from './verdicts';

/** One request's work ends at whichever comes first. */
const SLICE = { positions: 8, ms: 500 };
const KEPT_MS = 365 * DAY_MS;

function idOf({ size, start = usualSetup(size), moves }: Line): string {
  return hashSecret(`${start.board} ${start.toMove} ${moves}`);
}

async function storedVerdicts(db: Db, line: Line): Promise<PositionScore[]> {
  const row = await db.review.findUnique({ where: { id: idOf(line) } });
  return verdictsSchema.parse(row?.verdicts ?? []);
}

/** As far as it has got. The caller must have asked the engine's guard. */
export async function storedReview(db: Db, line: Line): Promise<Review> {
  return judge(line, await storedVerdicts(db, line));
}

/**
 * Reviews of Reversi games. Each request works out a few more positions and stores them, so there is no job to
 * lose in a restart or to run on for someone who has left, and the guard is asked all along the way.
 */
export class Reviews {
  /** Both players of a game ask at once, and should share the work. */
  private readonly queue = new KeyedQueue();
  private readonly slots: JobSlots;

  constructor(private readonly needs: GuardNeeds & Needs<'peers' | 'limits' | 'threads'>) {
    this.slots = new JobSlots('review', needs.peers.link);
  }

  /** The review of a legal line, a little further on unless it is done. */
  async advance(userId: string, line: Line): Promise<Result<Review>> {
    // A stored review is refused too: it may hold the very position that the caller now faces.
    const allowed = await mayUseEngine(this.needs, userId, line);
    if (!allowed.ok) return allowed;
    const stored = await storedReview(this.needs.db, line);
    if (stored.done) return ok(stored);
    return this.slots.run(userId, () =>
      this.needs.limits.within('reviewSlices', userId, async () =>
        ok(judge(line, await this.queue.run(idOf(line), () => this.extend(line)))),
      ),
    );
  }

  async clearOld(): Promise<void> {
    const { db, now } = this.needs;
    await db.review.deleteMany({ where: { createdAt: { lt: new Date(now() - KEPT_MS) } } });
  }

  private async extend(line: Line): Promise<PositionScore[]> {
    const { db, now } = this.needs;
    const earlier = await storedVerdicts(db, line);
    const verdicts = [...earlier];
    const endsAt = now() + SLICE.ms;
    for (const job of jobsOf(line).slice(verdicts.length, verdicts.length + SLICE.positions)) {
      verdicts.push(await verdictOn(job, this.needs.threads.examine));
      if (now() >= endsAt) break;
    }
    const id = idOf(line);
    await db.review.createMany({ data: { id, verdicts, createdAt: new Date(now()) }, skipDuplicates: true });
    // A slower node must not take the review back.
    await db.review.updateMany({ where: { id, verdicts: { equals: earlier } }, data: { verdicts } });
    return verdicts;
  }
}
