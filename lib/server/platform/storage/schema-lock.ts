/** Keeps a migration or a restore apart from another, and from a backup. Each lock ends with its transaction. */
import { StartError } from '../base/start-error';
import { isLockTimeout } from '../failures/sql-state';
import { hasTable, type Queries } from './session';

/** Any number will do, so long as every node and every version uses the same. */
export const SCHEMA_LOCK = 7_275_670;

/** The upper half of the lock's key keeps the sites in one database apart. Version 0.1.0 had only the lower. */
const SITE = `(CASE WHEN current_schema() <> 'public' THEN abs(hashtext(current_schema()) / 2) ELSE 0 END)`;

export type Progress = (line: string) => void;

const ON_TABLE = `relation = to_regclass('_prisma_migrations')`;
const WRITERS = `${ON_TABLE} AND mode = 'AccessExclusiveLock'`;
const ANYONE = `${ON_TABLE} OR (locktype = 'advisory' AND classid = ${SITE}::oid AND objid = ${SCHEMA_LOCK})`;

/** Says whom `take` is about to wait for, and names them again if it runs out of time. */
async function waitFor(
  session: Queries,
  holders: string,
  progress: Progress,
  take: () => Promise<unknown>,
): Promise<void> {
  const { rows } = await session.query<{ pids: string | null; limit: string }>(
    `SELECT string_agg(DISTINCT pid::text, ', ') AS pids, current_setting('lock_timeout') AS limit FROM pg_locks
     WHERE granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database()) AND (${holders})`,
  );
  const [held] = rows;
  if (!held?.pids) {
    await take();
    return;
  }
  const holder = `a backup, a check, a restore or a migration, in PostgreSQL’s process ${held.pids}`;
  progress(`Waiting for ${holder}…`);
  await take().catch((error: unknown) => {
    if (!isLockTimeout(error)) throw error;
    throw new StartError(
      `Gave up after waiting ${held.limit} for ${holder}. Try again once it has ended. If none is running, end that process with \`SELECT pg_terminate_backend(ID)\`.`,
    );
  });
}

/** Begins a transaction that may change the tables. */
export function beginChange(session: Queries, progress: Progress): Promise<void> {
  return waitFor(session, ANYONE, progress, async () => {
    await session.query(`BEGIN; SELECT pg_advisory_xact_lock((${SITE}::bigint << 32) + ${SCHEMA_LOCK})`);
    if (await hasTable(session, '_prisma_migrations')) await session.query('LOCK _prisma_migrations');
  });
}

/**
 * Begins a transaction that sees one moment, and in which no table changes its shape. A migration that rewrites a table
 * would empty it for an older snapshot, so the lock is a table's: no other kind can be taken before the snapshot.
 */
export function beginSnapshot(session: Queries, progress: Progress): Promise<void> {
  return waitFor(session, WRITERS, progress, async () => {
    const lock = (await hasTable(session, '_prisma_migrations'))
      ? 'LOCK _prisma_migrations IN ACCESS SHARE MODE'
      : '';
    await session.query(`BEGIN ISOLATION LEVEL REPEATABLE READ; ${lock}`);
  });
}
