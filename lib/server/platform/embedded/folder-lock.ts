import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { StartError } from '../base/start-error';

/** Long enough for a server that was just stopped or killed to let go. */
const PATIENCE_MS = 3000;
const RETRY_MS = 100;

/**
 * A second PGlite on one folder would corrupt it. The lock is the operating system's, so a killed process
 * frees it at once and a paused one keeps it. Returns the function that releases it.
 */
export async function lockFolder(
  folder: string,
  ifTaken = `The data folder ${folder} is in use by another Parlor. Stop it, or set DATA_DIR.`,
): Promise<() => void> {
  const descriptor = fs.openSync(path.join(folder, 'lock'), 'a+');
  for (let waited = 0; !tryLock(descriptor); waited += RETRY_MS) {
    if (waited >= PATIENCE_MS) {
      fs.closeSync(descriptor);
      throw new StartError(ifTaken);
    }
    await sleep(RETRY_MS);
  }
  return () => fs.closeSync(descriptor);
}

/** Removes what a process has left, unless that process still runs and so holds the lock on `lockFile`. */
export async function removeIfAbandoned(leftover: string, lockFile: string): Promise<void> {
  if (!fs.existsSync(leftover)) return;
  const handle = await fs.promises.open(lockFile, 'a+');
  try {
    if (tryLock(handle.fd)) await fs.promises.rm(leftover, { recursive: true, force: true });
  } finally {
    await handle.close();
  }
}
