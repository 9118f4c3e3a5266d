/** Hundreds of rows as one JSON value, on which the thread that takes moves spends a fraction of what Prisma would. */
import type { Db, Transaction } from './db';
import { query } from './query';
import { sql, type Sql } from './sql';
import { BY_INDEX } from './statements';

/** For code that reads both inside transactions and outside them. */
export type RowReader = <Row>(select: Sql) => Promise<Row[]>;

function asJson(select: Sql): Sql {
  return sql`SELECT coalesce(json_agg(r), '[]') AS rows FROM (${select}) r`;
}

export async function jsonRows<Row>(db: Db, select: Sql): Promise<Row[]> {
  return (await db.$statements.alone<{ rows: Row[] }>(asJson(select))).flatMap(({ rows }) => rows);
}

export function readerOn(db: Db): RowReader {
  return (select) => jsonRows(db, select);
}

export async function readerIn(tx: Transaction): Promise<RowReader> {
  await query(tx, BY_INDEX);
  return async <Row>(select: Sql) =>
    (await query<{ rows: Row[] }>(tx, asJson(select))).flatMap(({ rows }) => rows);
}
