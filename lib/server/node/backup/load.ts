import pg from 'pg';
import { applyMigrations, hasTable, RESTORE_MARK, SCHEMA_LOCK } from '../../platform/storage/migrate';
import { storeSecret } from '../../platform/storage/secret';
import { StartError } from '../../platform/base/start-error';
import {
  emptyingStatements,
  liftForeignKeys,
  listTables,
  SESSION_SETTINGS,
  writeSequences,
  type ForeignKey,
  type Table,
} from './catalog';
import { damaged, type Header, type Part, type TableLine } from './format';

export interface Loaded {
  rows: number;
  /** Tables that someone else made in the site's database. */
  leftOut: string[];
  /** What was wrong with the site that was backed up. */
  damage: string[];
  /** Rows that referred to one which the damage had taken. */
  orphans: number;
}

function insertInto({ name, columns }: Table, given: TableLine): string {
  const values = given.columns.map((column, index) => {
    const type = columns.find((each) => each.name === column)?.type;
    if (type === undefined) throw damaged(`Parlor has no column ${JSON.stringify(column)} in ${name}`);
    return `(line->>${index})::${type}`;
  });
  return `INSERT INTO ${pg.escapeIdentifier(name)} (${given.columns.map(pg.escapeIdentifier).join()})
    OVERRIDING SYSTEM VALUE SELECT ${values.join()} FROM jsonb_array_elements($1) line`;
}

/** Each row that goes may leave others with nothing to refer to. Returns how many went. */
async function dropOrphans(session: pg.Pool, foreignKeys: ForeignKey[]): Promise<number> {
  let dropped = 0;
  for (const { prune } of foreignKeys) dropped += (await session.query(prune)).rowCount ?? 0;
  return dropped === 0 ? 0 : dropped + (await dropOrphans(session, foreignKeys));
}

async function fill(session: pg.Pool, parts: AsyncIterable<Part>): Promise<Loaded> {
  const unfilled = new Map((await listTables(session)).map((table) => [table.name, table]));
  const foreignKeys = await liftForeignKeys(session);
  // Migrations write rows too, and the backup has those as they are now.
  await session.query(`TRUNCATE ${[...unfilled.keys()].map(pg.escapeIdentifier).join()}`);

  const loaded: Loaded = { rows: 0, leftOut: [], damage: [], orphans: 0 };
  let insert: string | undefined;
  for await (const part of parts) {
    if ('table' in part) {
      const table = unfilled.get(part.table);
      insert = table && insertInto(table, part);
      if (!unfilled.delete(part.table)) loaded.leftOut.push(part.table);
    } else if ('sequences' in part) {
      await writeSequences(session, part.sequences);
      loaded.damage = part.damage ?? [];
    } else if (insert !== undefined) {
      await session.query(insert, [`[${part.batch.join()}]`]);
      loaded.rows += part.batch.length;
    }
  }
  if (unfilled.size > 0) throw damaged(`it lacks ${[...unfilled.keys()].join(', ')}`);
  if (loaded.damage.length > 0) loaded.orphans = await dropOrphans(session, foreignKeys);
  for (const { replace } of foreignKeys) await session.query(replace);
  return loaded;
}

/** Drops what a restore has left that did not finish, and touches no other database. */
export async function clearUnfinished(session: pg.Pool): Promise<void> {
  await session.query(`SELECT pg_advisory_lock(${SCHEMA_LOCK})`);
  if (await hasTable(session, RESTORE_MARK))
    await session.query((await emptyingStatements(session)).join(';'));
}

/**
 * Builds the schema as the backup had it, fills it, and applies the later migrations. That takes two transactions,
 * because PostgreSQL refuses an enum's added value in the one that adds it. Between them `RESTORE_MARK` keeps
 * servers out.
 */
export async function load(
  session: pg.Pool,
  { migrations, secret }: Header,
  parts: AsyncIterable<Part>,
): Promise<Loaded> {
  await session.query(SESSION_SETTINGS);
  await clearUnfinished(session);
  if ((await emptyingStatements(session)).length > 0) {
    throw new StartError(
      'The database is not empty. Restore into a new DATA_DIR or a new PostgreSQL database, before any server starts on it.',
    );
  }
  await session.query('BEGIN');
  await applyMigrations(session, migrations);
  await session.query(`CREATE TABLE ${RESTORE_MARK} (); COMMIT`);

  await session.query('BEGIN');
  const loaded = await fill(session, parts);
  await applyMigrations(session);
  // A backup of version 0.1.0 has its secret only in its first line.
  if (secret !== null) await storeSecret(session, secret, true);
  await session.query(`DROP TABLE ${RESTORE_MARK}`);
  for (const { name } of await listTables(session))
    await session.query(`ANALYZE ${pg.escapeIdentifier(name)}`);
  await session.query('COMMIT');
  return loaded;
}
