import sql, { raw, type Sql } from 'sql-template-tag';
import type { Alongside, Db, Transaction } from './db';
import type { Prisma } from './generated/client';

export const ALWAYS = sql`true`;

/** Any number of rows as one parameter, to select from. A field that a row lacks is null, not its default. */
export function rowsOf(table: Prisma.ModelName, rows: readonly object[]): Sql {
  return sql`json_populate_recordset(NULL::"${raw(table)}", ${JSON.stringify(rows)}::json)`;
}

/** The text of a composed statement holds no value, so it is as safe as Prisma's own tag. */
export function runIn<Row>(tx: Transaction, { text, values }: Sql): Promise<Row[]> {
  return tx.$queryRawUnsafe<Row[]>(text, ...values);
}

/** Runs a statement that returns a row only if it wrote, and then commits whatever goes `alongside` with it. */
export async function commit<Row extends object>(
  db: Db,
  statement: Sql,
  alongside: readonly Alongside[] = [],
): Promise<Row | null> {
  if (alongside.length === 0) return (await db.$statements.grouped<Row>(() => statement))[0] ?? null;
  return db.$transaction(async (tx) => {
    const [row = null] = await runIn<Row>(tx, statement);
    if (row) for (const write of alongside) await write(tx);
    return row;
  });
}
