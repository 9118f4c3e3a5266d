import { onTestFinished } from 'vitest';
import { emptyingStatements } from '../../lib/server/node/backup/catalog';
import { withEngine } from '../../lib/server/platform/storage/database';
import { inSession } from '../../lib/server/platform/storage/session';
import { createScratch, type Scratch } from '../../scripts/scratch';

/** A backup that every later version must open. Never write it anew: add another beside it. */
export const FIRST_BACKUP = 'e2e/backups/0.1.0.jsonl.gz';

export const inDatabase = <T>(scratch: Scratch, work: Parameters<typeof inSession<T>>[1]) =>
  withEngine(scratch, ({ pool }) => inSession(pool, work));

/** Scratch storage comes with a migrated embedded database, which is quicker to empty than to create. */
export function emptyDatabase(scratch: Scratch) {
  return inDatabase(scratch, async (session) => session.query((await emptyingStatements(session)).join(';')));
}

export async function emptyStorage() {
  const scratch = await createScratch();
  onTestFinished(scratch.remove);
  await emptyDatabase(scratch);
  return scratch;
}
