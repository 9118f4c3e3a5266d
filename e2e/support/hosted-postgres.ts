import fs from 'node:fs';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { restore } from '../../lib/server/node/backup/restore';
import { readConfig } from '../../lib/server/platform/config/config';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { environmentFor } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import type { Service } from '../../scripts/services';
import { RELEASED } from './released';

/** Each of these changes what some statement of Parlor's means, or loses moves in a crash. */
export const ODD_SETTINGS = {
  DateStyle: 'SQL, DMY',
  TimeZone: 'Asia/Kathmandu',
  IntervalStyle: 'sql_standard',
  bytea_output: 'escape',
  client_encoding: 'LATIN1',
  extra_float_digits: '-10',
  array_nulls: 'off',
  default_transaction_isolation: 'serializable',
  synchronous_commit: 'off',
};

/** The rows of one statement, on a connection of its own. */
export async function ask(url: string, statement: string) {
  const client = await new pg.Client(url).connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A new database for one test. `at` gives it with more words in its address, or through another server. */
export async function newDatabase(postgres: Service, settings: Record<string, string> = {}) {
  const scratch = await createScratch(postgres.url);
  onTestFinished(scratch.remove);
  const url = scratch.databaseUrl!;
  const name = new URL(url).pathname.slice(1);
  for (const [setting, value] of Object.entries(settings))
    await ask(postgres.url, `ALTER DATABASE ${name} SET ${setting} = '${value}'`);
  const at = (search: string, parts: Partial<Pick<URL, 'port' | 'username' | 'hostname'>> = {}): Scratch => ({
    ...scratch,
    databaseUrl: Object.assign(new URL(url), { search }, parts).href,
  });
  return { url, name, at };
}

export const configOf = (scratch: Scratch) => readConfig(environmentFor(scratch));

/** Opens and migrates it as a start does, until the test ends. */
export async function open(scratch: Scratch, progress: (line: string) => void = () => undefined) {
  const database = await openDatabase(scratch, createLogger('silent'), progress);
  onTestFinished(database.close);
  return database;
}

export const restoreReleased = (scratch: Scratch) =>
  restore(configOf(scratch), fs.createReadStream(RELEASED.backup));

export async function schemasWithTables(url: string) {
  const rows = await ask(
    url,
    `SELECT DISTINCT schemaname FROM pg_tables WHERE schemaname !~ '^(pg_|information_)' ORDER BY 1`,
  );
  return rows.map(({ schemaname }) => schemaname);
}
