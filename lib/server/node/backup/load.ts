import pg from 'pg';
import type { ConnectionConfig } from '../../platform/db/configured-client';
import { applyMigrations, RESTORE_MARK } from '../../platform/storage/migrate';
import { beginChange } from '../../platform/storage/schema-lock';
import { inSession } from '../../platform/storage/session';
import { storeSecret } from '../../platform/storage/secret';
import { StartError } from '../../platform/base/start-error';
import {
  emptyingStatements,
  liftForeignKeys,
  listTables,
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

/** Tells one restore's `RESTORE_MARK` from another's. Null where there is none. */
async function markId(session: pg.Pool): Promise<number | null> {
  const { rows } = await session.query<{ id: number | null }>('SELECT to_regclass($1)::oid AS id', [
    RESTORE_MARK,
  ]);
  return rows[0]?.id ?? null;
}

async function empty(session: pg.Pool): Promise<void> {
  await session.query((await emptyingStatements(session)).join(';'));
}

/** Builds the tables as the backup had them, in place of any that an unfinished restore left. Returns the mark's id. */
async function build(session: pg.Pool, migrations: string[]): Promise<number | null> {
  await beginChange(session, console.error);
  if ((await markId(session)) !== null) await empty(session);
  if ((await emptyingStatements(session)).length > 0) {
    throw new StartError(
      'The database is not empty. Restore into a new DATA_DIR or a new PostgreSQL database, before any server starts on it.',
    );
  }
  await applyMigrations(session, migrations);
  await session.query(`CREATE TABLE ${RESTORE_MARK} ()`);
  const mark = await markId(session);
  await session.query('COMMIT');
  return mark;
}

async function finish(session: pg.Pool, secret: string | null, parts: AsyncIterable<Part>): Promise<Loaded> {
  const loaded = await fill(session, parts);
  await applyMigrations(session);
  // A backup of version 0.1.0 has its secret only in its first line.
  if (secret !== null) await storeSecret(session, secret, true);
  await session.query(`DROP TABLE ${RESTORE_MARK}`);
  for (const { name } of await listTables(session))
    await session.query(`ANALYZE ${pg.escapeIdentifier(name)}`);
  return loaded;
}

/**
 * Builds the schema as the backup had it, fills it, and applies the later migrations. That takes two transactions,
 * because PostgreSQL refuses an enum's added value in the one that adds it. Between them `RESTORE_MARK` keeps
 * servers out.
 */
export async function load(
  config: ConnectionConfig,
  { migrations, secret }: Header,
  parts: AsyncIterable<Part>,
): Promise<Loaded> {
  const mark = await inSession(config, (session) => build(session, migrations));
  const goOn = <T>(work: (session: pg.Pool) => Promise<T>): Promise<T> =>
    inSession(config, async (session) => {
      await beginChange(session, console.error);
      if ((await markId(session)) !== mark)
        throw new StartError('Another restore has taken this database over.');
      const result = await work(session);
      await session.query('COMMIT');
      return result;
    });
  return goOn((session) => finish(session, secret, parts)).catch(async (error: unknown) => {
    // Should this fail too, the mark stays, and the next restore clears up.
    await goOn(empty).catch(() => undefined);
    throw error;
  });
}
