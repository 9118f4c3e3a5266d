import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 45_000;

/** False if it never came to be. */
export async function until(
  isDone: () => boolean | Promise<boolean>,
  patienceMs = PATIENCE_MS,
): Promise<boolean> {
  const giveUpAt = Date.now() + patienceMs;
  while (!(await isDone())) {
    if (Date.now() > giveUpAt) return false;
    await sleep(100);
  }
  return true;
}
