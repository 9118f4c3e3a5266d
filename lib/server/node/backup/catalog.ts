/** What a backup covers is read from the database's own catalog, so a new table or column needs no code here. */
import type { Pool } from 'pg';
import { RESTORE_MARK } from '../../platform/storage/migrate';
import type { Queries } from '../../platform/storage/session';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const OWN_SCHEMA = 'quote_ident(current_schema())::regnamespace';

/** Every table that holds data, with the columns that can be written. */
export async function listTables(session: Pool): Promise<Table[]> {
  const { rows } = await session.query<Table>(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'r' AND relname NOT IN ('_prisma_migrations', $1)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [RESTORE_MARK],
  );
  return rows;
}

async function statements(session: Pool, query: string): Promise<string[]> {
  return (await session.query<{ text: string }>(query)).rows.map(({ text }) => text);
}

/** The statements that would leave the database empty. None when it is. */
export function emptyingStatements(session: Pool): Promise<string[]> {
  return statements(
    session,
    `SELECT format('DROP TABLE %I CASCADE', relname) AS text FROM pg_class
     WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'r'
     UNION ALL
     SELECT format('DROP TYPE %I CASCADE', typname) FROM pg_type WHERE typnamespace = ${OWN_SCHEMA} AND typtype = 'e'`,
  );
}

export interface ForeignKey {
  /** Puts it back, and checks it. */
  replace: string;
  /** Deletes the rows that break it. */
  prune: string;
}

function keyColumns(key: string, table: string): string {
  return `(SELECT string_agg(quote_ident(attname), ',' ORDER BY n)
    FROM unnest(${key}) WITH ORDINALITY k (attnum, n) JOIN pg_attribute USING (attnum) WHERE attrelid = ${table})`;
}

/** Drops the foreign keys, so that tables load in any order. */
export async function liftForeignKeys(session: Pool): Promise<ForeignKey[]> {
  const { rows } = await session.query<ForeignKey & { lift: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS lift,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS replace,
       format('DELETE FROM %1$s WHERE (%2$s) IN (SELECT %2$s FROM %1$s EXCEPT SELECT %4$s FROM %3$s)',
         conrelid::regclass, ${keyColumns('conkey', 'conrelid')},
         confrelid::regclass, ${keyColumns('confkey', 'confrelid')}) AS prune
     FROM pg_constraint WHERE connamespace = ${OWN_SCHEMA} AND contype = 'f'`,
  );
  for (const { lift } of rows) await session.query(lift);
  return rows;
}

export async function readSequences(session: Queries): Promise<Record<string, string>> {
  const { rows } = await session.query<{ name: string; value: string }>(
    `SELECT sequencename AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY name`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}

/** One that the backup lacks goes on after the highest value in its column. */
export async function writeSequences(session: Pool, sequences: Record<string, string>): Promise<void> {
  const pastHighest = await statements(
    session,
    `SELECT format('SELECT setval(%L, max(%I)) FROM %s', sequence, attname, attrelid::regclass) AS text
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid, pg_get_serial_sequence(attrelid::regclass::text, attname) sequence
     WHERE relnamespace = ${OWN_SCHEMA} AND relkind = 'r' AND atthasdef AND sequence IS NOT NULL`,
  );
  for (const statement of pastHighest) await session.query(statement);
  await session.query(
    `SELECT setval(quote_ident(key), value::bigint) FROM json_each_text($1)
     WHERE to_regclass(quote_ident(key)) IS NOT NULL`,
    [JSON.stringify(sequences)],
  );
}
