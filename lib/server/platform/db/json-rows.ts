import type { Transaction } from './db';
import { query } from './query';
import { sql, type Sql } from './sql';

/** Hundreds of rows as one JSON value, on which the thread that takes moves spends a fraction of what Prisma would. */
export async function jsonRows<Row>(db: Transaction, select: Sql): Promise<Row[]> {
  const [all] = await query<{ rows: string | null }>(
    db,
    sql`SELECT json_agg(r)::text AS rows FROM (${select}) r`,
  );
  return JSON.parse(all?.rows ?? '[]') as Row[];
}
