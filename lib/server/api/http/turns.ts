import { performance } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { LONGEST_REST_MS, restAfter } from '../../platform/base/slices';
import { FairQueue } from '../../platform/limits/fair-queue';
import { MoveTurns, type Waiter } from './move-turns';

/**
 * `most` may wait: a class of 300 that arrives at once fits beside a flood, with the files and calls of its pages. A
 * request that has left the thread idle for `idleMs` is waiting for a body, a worker or news, and loses its turn. So does
 * one that has had `longestMs`, since moves alone may keep the thread from ever being idle.
 */
export const LINES = {
  page: { most: 600, idleMs: 10, longestMs: 100 },
  call: { most: 2000, idleMs: 1, longestMs: 5 },
};
type RestingLine = keyof typeof LINES;
export type Line = RestingLine | 'move';

/** One page brings about this many files and calls after it, which would else pile up. */
const CALLS_A_PAGE = 25;

/**
 * Starts requests that are not moves one at a time, and rests the thread after each for about as long as it worked. A
 * move crosses the event loop several times, and so waits behind one request at most, instead of behind all each time.
 */
export class Turns {
  private readonly queues = { page: new FairQueue<Waiter>(), call: new FairQueue<Waiter>() };
  private readonly moves = new MoveTurns();
  private callsSincePage = 0;
  private isServing = false;

  constructor(private readonly hasFreeConnection: () => boolean | Promise<boolean>) {}

  /** Addresses take turns, and so do the callers at one address. In a full line, whoever has the most loses a place. */
  join(line: Line, address: string, caller: string, waiter: Waiter): void {
    if (line === 'move') return this.moves.join([address, caller], waiter);
    this.queues[line].addWithin(LINES[line].most, [address, caller], waiter)?.refuse();
    if (!this.isServing) void this.serveAll();
  }

  private async serveAll(): Promise<void> {
    this.isServing = true;
    for (;;) {
      const { page, call } = this.queues;
      const line =
        page.size > 0 && (call.size === 0 || this.callsSincePage >= CALLS_A_PAGE) ? 'page' : 'call';
      const waiter = this.queues[line].takeNext();
      if (!waiter) break;
      this.callsSincePage = line === 'page' ? 0 : this.callsSincePage + 1;
      await this.rest(await giveTurn(waiter, line));
    }
    this.isServing = false;
  }

  /** It also waits for the database, where a move would else queue behind the queries of several requests. */
  private async rest(workedMs: number): Promise<void> {
    const until = performance.now() + LONGEST_REST_MS;
    await restAfter(workedMs);
    while (!(await this.hasFreeConnection()) && performance.now() < until) await sleep(1);
  }
}

/** Resolves to how long the thread worked during the turn. */
function giveTurn(waiter: Waiter, line: RestingLine): Promise<number> {
  const { idleMs, longestMs } = LINES[line];
  const before = performance.eventLoopUtilization();
  return new Promise((resolve) => {
    const watch = setInterval(() => {
      const { idle, active } = performance.eventLoopUtilization(before);
      if (idle >= idleMs || idle + active >= longestMs) end();
    }, 1);
    function end(): void {
      clearInterval(watch);
      resolve(performance.eventLoopUtilization(before).active);
    }
    void waiter.serve().then(end);
  });
}
