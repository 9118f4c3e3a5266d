import type { Logger } from '../logging/logger';

/**
 * Runs background work now and then every `ms`, never two runs at once, and logs a run that fails.
 * Returns the function that stops it and waits for the run in hand.
 */
export function repeat(
  name: string,
  ms: number,
  log: Logger,
  work: (stopping: AbortSignal) => Promise<unknown>,
): () => Promise<void> {
  let running: Promise<unknown> | null = null;
  const stopping = new AbortController();
  const run = (): void => {
    running ??= work(stopping.signal)
      .catch((error: unknown) => log.error({ err: error }, `${name} failed`))
      .finally(() => (running = null));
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
    await running;
  };
}
