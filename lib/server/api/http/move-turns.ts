import type { IncomingMessage } from 'node:http';
import { setImmediate as nextRound } from 'node:timers/promises';
import { FairQueue } from '../../platform/limits/fair-queue';

const MOST_WAITING = 5000;
/** The wait runs on its player's clock, so a longer line moves faster. */
const SHARE_A_ROUND = 0.1;
const MOST_A_ROUND = 20;

/** Each matches a method and a target. */
const MOVES = [
  /^POST \/api\/v1\/matches\/\w+\/actions$/,
  /^GET \/api\/v1\/matches\/\w+(?:\?|$)/,
  /^PATCH \/api\/games\/[\w-]+\/move$/,
  /^POST \/_ah\/api\/battleship\/v1\/game\/[\w-]+\/(?:move|position)(?:\?|$)/,
];

/** Whether a request makes a move, or waits for one. */
export function carriesMove({ method = '', url = '' }: IncomingMessage): boolean {
  return MOVES.some((pattern) => pattern.test(`${method} ${url}`));
}

export interface Waiter {
  /** Resolves if the request is answered in full, and never rejects. */
  serve(): Promise<unknown>;
  refuse(): void;
}

/**
 * Starts the requests that carry moves, a few in each round of the event loop and with no rest. Started all at once,
 * twenty callers' requests would run between any two steps of another player's move.
 */
export class MoveTurns {
  private readonly queue = new FairQueue<Waiter>();
  private isServing = false;

  join(path: readonly string[], waiter: Waiter): void {
    this.queue.addWithin(MOST_WAITING, path, waiter)?.refuse();
    if (!this.isServing) void this.serveAll();
  }

  private async serveAll(): Promise<void> {
    this.isServing = true;
    while (this.queue.size > 0) {
      const count = Math.min(MOST_A_ROUND, Math.ceil(this.queue.size * SHARE_A_ROUND));
      for (let started = 0; started < count; started++) void this.queue.takeNext()?.serve();
      await nextRound();
    }
    this.isServing = false;
  }
}
