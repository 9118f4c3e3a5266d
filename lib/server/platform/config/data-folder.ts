import fs from 'node:fs';
import path from 'node:path';
import type { Config } from './config';
import { StartError } from '../base/start-error';

/** The folder holds the database, so only its owner may enter it. */
export function prepareDataFolder(dataDir: string): void {
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    fs.accessSync(dataDir, fs.constants.W_OK);
  } catch (error) {
    throw new StartError(`DATA_DIR cannot be used: ${(error as Error).message}`);
  }
}

export function databaseFolder(dataDir: string): string {
  return path.join(dataDir, 'database');
}

/** A database that is being created, or a copy that is being checked. It never holds the only copy of anything. */
export function draftFolder(dataDir: string): string {
  return `${databaseFolder(dataDir)}.new`;
}

/** A backup or a check holds the lock on this folder. */
export function backupFolder(dataDir: string): string {
  return path.join(dataDir, 'backup');
}

/** Where the embedded database is copied for a backup or a check. It is laid out like a data folder. */
export function snapshotFolder(dataDir: string): string {
  return path.join(backupFolder(dataDir), 'snapshot');
}

export function hasDatabase(dataDir: string): boolean {
  return fs.existsSync(databaseFolder(dataDir)) && fs.readdirSync(databaseFolder(dataDir)).length > 0;
}

/** An operator's command in the wrong folder must not make a new site there. */
export function requireData({ dataDir, databaseUrl }: Config): void {
  if (databaseUrl !== undefined || hasDatabase(dataDir)) return;
  throw new StartError(
    `There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );
}

/** What a site leaves beside its database. Other files, such as `.env` or `lost+found`, may be in a new folder too. */
const TRACES = ['auth-secret', 'backup', 'mail', 'operator.json'];

/** An empty site must not take the place of one whose database is lost, not mounted or no longer named. */
export function refuseLostDatabase(dataDir: string): void {
  if (hasDatabase(dataDir)) return;
  // A first start makes its draft before its lock, and may have been cut short.
  const traces = fs.existsSync(draftFolder(dataDir)) ? TRACES : [...TRACES, 'lock'];
  const found = traces.filter((name) => fs.existsSync(path.join(dataDir, name)));
  if (found.length === 0) return;
  throw new StartError(
    `${dataDir} has been a site’s (it holds ${found.join(', ')}), but its database is missing. Put ${databaseFolder(dataDir)} back, set DATABASE_URL as it was, or restore a backup. For a new site, use a new DATA_DIR.`,
  );
}
