import type { Logger } from './logger';

/**
 * Runs background work every `ms`, never two runs at once, and logs a run that fails.
 * Returns the function that stops it and waits for the run in hand.
 */
export function repeat(
  name: string,
  ms: number,
  log: Logger,
  work: () => Promise<void>,
): () => Promise<void> {
  let running: Promise<void> | null = null;
  const timer = setInterval(() => {
    running ??= work()
      .catch((error: unknown) => log.error({ err: error }, `${name} failed`))
      .finally(() => (running = null));
  }, ms);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
