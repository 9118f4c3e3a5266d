/** One moment of a site, for a backup or a check: served or not, whole or damaged, of any version. */
import fs from 'node:fs';
import type { Pool } from 'pg';
import { StartError } from '../../platform/base/start-error';
import type { Config } from '../../platform/config/config';
import { backupFolder, databaseFolder, requireData, snapshotFolder } from '../../platform/config/data-folder';
import { withEngineOf, type Engine } from '../../platform/db/engine';
import { runEngine } from '../../platform/embedded/engine';
import { lockFolder } from '../../platform/embedded/folder-lock';
import { findLosses, readInventory } from '../../platform/embedded/inventory';
import { mendCopy } from '../../platform/embedded/mend';
import { copyDatabase } from '../../platform/embedded/snapshot';
import { inspect } from '../../platform/storage/inspect';
import { appliedMigrations } from '../../platform/storage/migrate';
import { reachPostgres } from '../../platform/storage/postgres';
import { attemptRows, type Report } from '../../platform/storage/salvage';
import { beginSnapshot } from '../../platform/storage/schema-lock';
import { inSession } from '../../platform/storage/session';
import { callLine } from '../operator/call-line';

/**
 * A running server has the embedded database to itself, so it is asked for a copy. A folder that is not known to be
 * whole is copied too, because opening it would change it. The copy is gone after `read`.
 */
async function withEmbedded<T>(
  dataDir: string,
  report: Report,
  read: (engine: Engine) => Promise<T>,
): Promise<T> {
  const [folder, copy] = [databaseFolder(dataDir), databaseFolder(snapshotFolder(dataDir))];
  const clear = (): void => fs.rmSync(snapshotFolder(dataDir), { recursive: true, force: true });
  fs.mkdirSync(backupFolder(dataDir), { recursive: true });
  const unlocks = [
    await lockFolder(backupFolder(dataDir), 'Another backup or check of this site is running.'),
  ];
  process.on('exit', clear);
  try {
    const answer = await callLine(dataDir, 'snapshot');
    if (answer && !answer.ok) throw new StartError(answer.text);
    if (!answer) {
      unlocks.push(await lockFolder(dataDir));
      clear();
      if (readInventory(folder) && findLosses(folder).length === 0)
        return await withEngineOf(runEngine(dataDir), read);
      await copyDatabase(folder, copy);
    }
    for (const loss of mendCopy(copy)) report(loss);
    return await withEngineOf(runEngine(dataDir, copy), read);
  } finally {
    process.off('exit', clear);
    clear();
    for (const unlock of unlocks) unlock();
  }
}

/** Opens the transaction that sees one moment, and is never committed. Returns the version of the data. */
export async function beginReading(session: Pool, report: Report, isAlone = false): Promise<string[]> {
  await beginSnapshot(session, console.error);
  const migrations = await appliedMigrations(session);
  if (migrations.length === 0) throw new StartError('The database holds no Parlor site.');
  const faulty = await inspect(session, report);
  // No query on a table runs while an index of it is unreadable. Rebuilding one would lock out a database's other users.
  for (const table of isAlone ? faulty : []) await attemptRows(session, `REINDEX TABLE ${table}`);
  return migrations;
}

/** `report` hears of each file and table that is not whole, before `read` is called. */
export function readSite<T>(
  config: Config,
  report: Report,
  read: (session: Pool, migrations: string[]) => Promise<T>,
): Promise<T> {
  requireData(config);
  const readEngine = ({ pool }: Engine): Promise<T> =>
    inSession(pool, async (session) =>
      read(session, await beginReading(session, report, !config.databaseUrl)),
    );
  return config.databaseUrl === undefined
    ? withEmbedded(config.dataDir, report, readEngine)
    : withEngineOf(reachPostgres(config.databaseUrl, console.error, { mayCreate: false }), readEngine);
}
