import type { Logger } from '../logging/logger';

/**
 * Runs background work now and then every `ms`, never two runs at once unless they `mayOverlap`, and logs a run that
 * fails. Returns the function that stops it and waits for the runs in hand.
 */
export function repeat(
  name: string,
  ms: number,
  log: Logger,
  work: (stopping: AbortSignal) => Promise<unknown>,
  mayOverlap = false,
): () => Promise<void> {
  const running = new Set<Promise<unknown>>();
  const stopping = new AbortController();
  const run = (): void => {
    if (running.size > 0 && !mayOverlap) return;
    const started = work(stopping.signal)
      .catch((error: unknown) => log.error({ err: error }, `${name} failed`))
      .finally(() => running.delete(started));
    running.add(started);
  };
  // Jobs with one period would else all run in the same instant, and hold up the moves of that instant.
  let timer = setTimeout(() => {
    timer = setInterval(run, ms);
    run();
  }, Math.random() * ms);
  run();
  return async () => {
    clearInterval(timer);
    stopping.abort();
    await Promise.all(running);
  };
}
