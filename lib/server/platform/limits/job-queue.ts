import { refuse, type Result } from '../../../protocol/refusal';
import { rateLimited } from './rate-limits';

const QUEUE_FULL = { ...refuse('queue-full'), retryAfterSeconds: 2 };

export interface QueueBounds {
  atOnce: number;
  /** The cost that may wait or run: in all, and for one caller. */
  ofAll: number;
  ofCaller: number;
}

/** Runs a few jobs at once, and refuses those past its bounds. Callers take turns, so none waits behind another's pile. */
export class JobQueue {
  /** In the order of their turns. */
  private readonly waiting = new Map<string, (() => void)[]>();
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
    if (this.cost + cost > ofAll) return QUEUE_FULL;

    this.charge(caller, cost);
    if (this.running < atOnce) this.running++;
    else await new Promise<void>((start) => this.enqueue(caller, start));
    try {
      return await job();
    } finally {
      this.charge(caller, -cost);
      this.passOn();
    }
  }

  private enqueue(caller: string, start: () => void): void {
    const line = this.waiting.get(caller) ?? [];
    line.push(start);
    this.waiting.set(caller, line);
  }

  private charge(caller: string, cost: number): void {
    const own = (this.costs.get(caller) ?? 0) + cost;
    if (own > 0) this.costs.set(caller, own);
    else this.costs.delete(caller);
    this.cost += cost;
  }

  /** Gives a finished job's place to the first caller, who then goes to the back. */
  private passOn(): void {
    const [first] = this.waiting;
    if (!first) return void this.running--;
    const [caller, line] = first;
    this.waiting.delete(caller);
    line.shift()?.();
    if (line.length > 0) this.waiting.set(caller, line);
  }
}
