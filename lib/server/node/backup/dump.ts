import pg from 'pg';
import { appliedMigrations, SCHEMA_LOCK } from '../../platform/storage/migrate';
import { StartError } from '../../platform/base/start-error';
import { listTables, readSequences, SESSION_SETTINGS, type Table } from './catalog';
import { FORMAT, type EndLine, type Header, type TableLine } from './format';

const ROWS_A_FETCH = 2000;

function lineOf(value: Header | TableLine | EndLine): string {
  return `${JSON.stringify(value)}\n`;
}

/** Returns the number of rows. */
async function* dumpTable(session: pg.Pool, { name, columns }: Table): AsyncGenerator<string, number> {
  yield lineOf({ table: name, columns: columns.map((column) => column.name) });
  const values = columns.map((column) => `${pg.escapeIdentifier(column.name)}::text`);
  await session.query(
    `DECLARE dumped NO SCROLL CURSOR FOR
     SELECT to_json(ARRAY[${values.join()}])::text AS line FROM ${pg.escapeIdentifier(name)}`,
  );
  let count = 0;
  for (;;) {
    const { rows } = await session.query<{ line: string }>(`FETCH ${ROWS_A_FETCH} FROM dumped`);
    if (rows.length === 0) break;
    count += rows.length;
    yield rows.map(({ line }) => `${line}\n`).join('');
  }
  await session.query('CLOSE dumped');
  return count;
}

/** The text of a backup, as of one moment. It changes nothing, so data of any version is saved as it is. */
export async function* dump(session: pg.Pool, secret: string | null): AsyncGenerator<string> {
  // A migration that rewrites a table would empty it for an older snapshot, so the lock comes first.
  await session.query(`${SESSION_SETTINGS}; SELECT pg_advisory_lock_shared(${SCHEMA_LOCK})`);
  await session.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
  const migrations = await appliedMigrations(session);
  if (migrations.length === 0) throw new StartError('The database holds no Parlor site.');
  yield lineOf({ ...FORMAT, createdAt: new Date().toISOString(), migrations, secret });

  let rows = 0;
  for (const table of await listTables(session)) rows += yield* dumpTable(session, table);
  yield lineOf({ rows, sequences: await readSequences(session) });
  await session.query('COMMIT');
}
