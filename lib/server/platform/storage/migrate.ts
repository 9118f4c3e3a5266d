import { PrismaPg } from '@prisma/adapter-pg';
import type { SqlQuery } from '@prisma/driver-adapter-utils';
import type pg from 'pg';
import { StartError } from '../base/start-error';
import type { ConnectionConfig } from '../db/configured-client';
import { NO_FILTERS, openSchemaEngine, readMigrations } from './schema-engine';
import { beginChange, beginSnapshot, type Progress } from './schema-lock';
import { hasTable, inSession } from './session';

/** A table that exists from the start of a restore until its data is committed. */
export const RESTORE_MARK = '_parlor_restoring';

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

/** The engine takes a lock that would outlive the transaction, in a pooler's session for good. The caller has its own. */
function withoutEngineLock(factory: PrismaPg): PrismaPg {
  const connect = factory.connect.bind(factory);
  factory.connect = async (): ReturnType<typeof connect> => {
    const adapter = await connect();
    const [queryRaw, executeRaw] = [adapter.queryRaw.bind(adapter), adapter.executeRaw.bind(adapter)];
    const spare = (query: SqlQuery): SqlQuery =>
      query.sql.startsWith('SELECT pg_advisory_lock(') ? { ...query, sql: 'SELECT 1' } : query;
    adapter.queryRaw = (query): ReturnType<typeof queryRaw> => queryRaw(spare(query));
    adapter.executeRaw = (query): Promise<number> => executeRaw(spare(query));
    return adapter;
  };
  return factory;
}

/** Applies those of the named migrations that are missing, in the session's open transaction. */
export async function applyMigrations(session: pg.Pool, names?: string[]): Promise<void> {
  const all = await readMigrations();
  const migrationDirectories = all.migrationDirectories.filter(({ path }) => names?.includes(path) ?? true);
  const { rows } = await session.query<{ schema: string }>('SELECT current_schema() AS schema');
  const schema = rows[0]?.schema;
  try {
    const engine = await openSchemaEngine(withoutEngineLock(new PrismaPg(session, { schema })));
    await engine.applyMigrations({ migrationsList: { ...all, migrationDirectories }, filters: NO_FILTERS });
  } catch (error) {
    // The engine hides PostgreSQL's error in one of its own. A session in which a query has failed throws it again.
    await session.query('SELECT');
    if ((error as { code?: string }).code !== 'P3005') throw error;
    throw new StartError(
      `The schema ${String(schema)} has tables that are not Parlor’s. Use an empty database, or add \`schema=parlor\` to DATABASE_URL.`,
    );
  }
}

/**
 * Applies the migrations that are missing. They run in one transaction, so a start that is cut short leaves nothing
 * half done, and nodes that start together take turns. The usual start finds none, and waits for no backup.
 */
export function migrate(config: ConnectionConfig, progress: Progress = () => undefined): Promise<void> {
  return inSession(config, async (session) => {
    const isCurrent = async (): Promise<boolean> =>
      (await missingMigrations('The database', await appliedMigrations(session))).length === 0;
    await beginSnapshot(session, progress);
    const wasCurrent = await isCurrent();
    await session.query('COMMIT');
    if (wasCurrent) return;
    await beginChange(session, progress);
    if (!(await isCurrent())) await applyMigrations(session);
    await session.query('COMMIT');
  });
}
