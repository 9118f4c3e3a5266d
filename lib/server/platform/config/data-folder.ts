import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Config } from './config';
import { StartError } from '../base/start-error';
import { syncPath } from '../base/sync-path';

/** The folder holds the database and a secret, so only its owner may enter it. */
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

/** Where a running server copies its embedded database for a backup. It is a data folder itself. */
export function snapshotFolder(dataDir: string): string {
  return path.join(dataDir, 'backup', 'snapshot');
}

/** An operator's command in the wrong folder must not make a new site there. */
export function requireData({ dataDir, databaseUrl }: Config): void {
  if (databaseUrl !== undefined || fs.existsSync(databaseFolder(dataDir))) return;
  throw new StartError(
    `There is no database in ${dataDir}. Set DATA_DIR or DATABASE_URL as the server has it.`,
  );
}

function secretFile(dataDir: string): string {
  return path.join(dataDir, 'auth-secret');
}

export function readSecret(dataDir: string): string | null {
  return fs.existsSync(secretFile(dataDir)) ? fs.readFileSync(secretFile(dataDir), 'utf8').trim() : null;
}

/** The secret that signs sessions, made on the first start. Linking it into place is atomic: the first one wins. */
export function storedSecret(dataDir: string, fresh = randomBytes(32).toString('base64url')): string {
  const file = secretFile(dataDir);
  if (!fs.existsSync(file)) {
    const draft = `${file}.${process.pid}`;
    fs.writeFileSync(draft, fresh, { mode: 0o600, flush: true });
    try {
      fs.linkSync(draft, file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      fs.rmSync(draft);
    }
    syncPath(dataDir);
  }
  return fs.readFileSync(file, 'utf8').trim();
}
