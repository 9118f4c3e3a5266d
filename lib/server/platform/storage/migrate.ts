import { PrismaPg } from '@prisma/adapter-pg';
import pg, { type PoolConfig } from 'pg';
import { StartError } from '../base/start-error';
import { NO_FILTERS, openSchemaEngine, readMigrations } from './schema-engine';

/** Any number will do, so long as every node uses the same. */
export const SCHEMA_LOCK = 7_275_670;

/** A table that exists from the start of a restore until its data is committed. */
export const RESTORE_MARK = '_parlor_restoring';

/** Runs long work on one connection of its own, so that `BEGIN` and locks hold from one query to the next. */
export async function inSession<T>(config: PoolConfig, work: (session: pg.Pool) => Promise<T>): Promise<T> {
  let loss: Error | undefined;
  // A pool would replace a lost connection, and the work would go on without its transaction or its locks.
  const onConnect = (): void => {
    if (loss) throw loss;
  };
  const session = new pg.Pool({ ...config, max: 1, idleTimeoutMillis: 0, onConnect });
  session.on('error', (error) => (loss = error));
  try {
    return await work(session);
  } finally {
    await session.end();
  }
}

export type Queries = Pick<pg.ClientBase, 'query'>;

export async function hasTable(session: Queries, name: string): Promise<boolean> {
  const { rowCount } = await session.query('SELECT WHERE to_regclass(quote_ident($1)) IS NOT NULL', [name]);
  return rowCount === 1;
}

/** The version of the data: the names of the migrations that it has had, oldest first. */
export async function appliedMigrations(session: pg.Pool): Promise<string[]> {
  if (await hasTable(session, RESTORE_MARK)) {
    throw new StartError('A restore into this database is running, or was cut short and must be run again.');
  }
  if (!(await hasTable(session, '_prisma_migrations'))) return [];
  const { rows } = await session.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL',
  );
  return rows.map(({ name }) => name).sort();
}

/** The migrations that `subject` lacks. Data that has had one unknown here could be misread or spoiled. */
export async function missingMigrations(subject: string, applied: string[]): Promise<string[]> {
  const known = (await readMigrations()).migrationDirectories.map(({ path }) => path);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown === undefined) return known.filter((name) => !applied.includes(name));
  throw new StartError(
    `${subject} is from a newer version of Parlor: it has the migration ${JSON.stringify(unknown)}. Upgrade Parlor to open it.`,
  );
}

/** Applies those of the named migrations that are missing, in the session's open transaction. */
export async function applyMigrations(session: pg.Pool, names?: string[]): Promise<void> {
  const all = await readMigrations();
  const migrationDirectories = all.migrationDirectories.filter(({ path }) => names?.includes(path) ?? true);
  const engine = await openSchemaEngine(new PrismaPg(session));
  await engine.applyMigrations({ migrationsList: { ...all, migrationDirectories }, filters: NO_FILTERS });
}

/**
 * Applies the migrations that are missing. They run in one transaction, so a start that is cut short leaves nothing
 * half done, and nodes that start together take turns. The usual start finds none, and takes no lock.
 */
export function migrate(config: PoolConfig): Promise<void> {
  return inSession(config, async (session) => {
    const isCurrent = async (): Promise<boolean> =>
      (await missingMigrations('The database', await appliedMigrations(session))).length === 0;
    if (await isCurrent()) return;
    await session.query(`BEGIN; SELECT pg_advisory_xact_lock(${SCHEMA_LOCK})`);
    if (!(await isCurrent())) await applyMigrations(session);
    await session.query('COMMIT');
  });
}
