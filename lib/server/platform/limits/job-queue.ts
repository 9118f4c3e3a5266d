import { refuse, type Result } from '../../../protocol/refusal';
import { FairQueue } from './fair-queue';
import { rateLimited } from './rate-limits';

const BUSY = { ...refuse('busy'), retryAfterSeconds: 2 };

export interface QueueBounds {
  atOnce: number;
  /** The cost that may wait or run: in all, and for one caller. */
  ofAll: number;
  ofCaller: number;
}

/** Runs a few jobs at once, and refuses those past its bounds. Callers take turns, so none waits behind another's pile. */
export class JobQueue {
  private readonly waiting = new FairQueue<() => void>();
  private readonly costs = new Map<string, number>();
  private cost = 0;
  private running = 0;

  constructor(
    private readonly bounds: QueueBounds,
    private readonly areLimitsOn: boolean,
  ) {}

  async run<T>(caller: string, job: () => Promise<Result<T>>, cost = 1): Promise<Result<T>> {
    const { atOnce, ofAll, ofCaller } = this.bounds;
    if (this.areLimitsOn && (this.costs.get(caller) ?? 0) + cost > ofCaller) return rateLimited(1000);
    if (this.cost + cost > ofAll) return BUSY;

    this.charge(caller, cost);
    if (this.running < atOnce) this.running++;
    else await new Promise<void>((start) => this.waiting.add([caller], start));
    try {
      return await job();
    } finally {
      this.charge(caller, -cost);
      this.passOn();
    }
  }

  private charge(caller: string, cost: number): void {
    const own = (this.costs.get(caller) ?? 0) + cost;
    if (own > 0) this.costs.set(caller, own);
    else this.costs.delete(caller);
    this.cost += cost;
  }

  private passOn(): void {
    const start = this.waiting.takeNext();
    if (start) start();
    else this.running--;
  }
}
