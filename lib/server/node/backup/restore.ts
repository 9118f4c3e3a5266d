import type { Readable } from 'node:stream';
import pg from 'pg';
import type { Config } from '../../platform/config/config';
import { prepareDataFolder } from '../../platform/config/data-folder';
import { withEngine } from '../../platform/storage/database';
import { missingMigrations } from '../../platform/storage/migrate';
import { inSession } from '../../platform/storage/session';
import { findSecret } from '../../platform/storage/secret';
import { summarise } from '../../platform/failures/damaged';
import { StartError } from '../../platform/base/start-error';
import { damaged, readBackup } from './format';
import { load } from './load';

/** Under another secret every browser would be signed out, and guests would lose their names for good. */
function demandSameSecret({ authSecret }: Config, secret: string | null): void {
  if (secret === null || (authSecret ?? secret) === secret) return;
  throw new StartError(
    'AUTH_SECRET is not the secret of the backup, so every browser would be signed out. Unset it, or set it to the "secret" in the first line of the unpacked backup.',
  );
}

/** SQLSTATE classes 22 and 23: a value that does not fit its type, or rows that break a key. */
function isBadData(error: unknown): error is pg.DatabaseError {
  return error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? '');
}

/** Restores all of a backup into an empty database, or none of it. Returns what to print. */
export async function restore(config: Config, file: Readable): Promise<string> {
  const { header, parts } = await readBackup(file);
  const { createdAt, migrations, secret } = header;
  const missing = await missingMigrations('The backup', migrations);
  demandSameSecret(config, secret);

  prepareDataFolder(config.dataDir);
  return withEngine(config, async ({ pool }) => {
    const { rows, leftOut, damage, orphans } = await load(pool, header, parts).catch((error: unknown) => {
      throw isBadData(error) ? damaged(error.message) : error;
    });

    const lines = [`Restored ${(rows - orphans).toLocaleString('en')} rows as of ${createdAt}.`];
    if (missing.length > 0) lines.push('They came from an older version, and have been migrated.');
    if (leftOut.length > 0) lines.push(`Left out, as no tables of Parlor’s: ${leftOut.join(', ')}.`);
    if (damage.length > 0)
      lines.push(
        `The site was damaged: ${summarise(damage)}. \`parlor check\` names the matches and ratings that suffered.`,
      );
    if (orphans > 0)
      lines.push(`Rows left out, because what they referred to was lost: ${orphans.toLocaleString('en')}.`);
    await inSession(pool, (session) => findSecret(session, config)).catch((error: unknown) => {
      if (!(error instanceof StartError)) throw error;
      lines.push(`It will not start with these settings. ${error.message}`);
    });
    return lines.join('\n');
  });
}
