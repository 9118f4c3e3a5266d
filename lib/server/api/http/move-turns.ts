import { setImmediate as nextRound } from 'node:timers/promises';
import { FairQueue } from '../../platform/limits/fair-queue';

const MOST_WAITING = 5000;

export interface Waiter {
  /** Resolves when the request is over, and never rejects. */
  serve(): Promise<unknown>;
  refuse(): void;
}

/**
 * Starts the requests that carry moves, one for each round of the event loop and with no rest. Started all at once,
 * twenty callers' requests would run between any two steps of another player's move.
 */
export class MoveTurns {
  private readonly queue = new FairQueue<Waiter>();
  private isServing = false;

  join(path: readonly string[], waiter: Waiter): void {
    this.queue.add(path, waiter);
    if (this.queue.size > MOST_WAITING) this.queue.takeFromLargest()?.refuse();
    if (!this.isServing) void this.serveAll();
  }

  private async serveAll(): Promise<void> {
    this.isServing = true;
    for (let waiter; (waiter = this.queue.takeNext()); await nextRound()) void waiter.serve();
    this.isServing = false;
  }
}
