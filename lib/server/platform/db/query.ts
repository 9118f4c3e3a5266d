import type { Alongside, Db, Transaction } from './db';
import type { Sql } from './sql';

/** Runs a statement on Prisma's connection. Its text holds no value, so it is as safe as Prisma's own tag. */
export function query<Row>(tx: Transaction, { text, values }: Sql): Promise<Row[]> {
  return tx.$queryRawUnsafe<Row[]>(text, ...values);
}

/**
 * Commits a statement that returns a row only if it wrote, with whatever goes `alongside` that write. By itself it
 * joins a group commit.
 */
export async function commit<Row extends object>(
  db: Db,
  statement: Sql,
  alongside: readonly Alongside[] = [],
): Promise<Row | null> {
  if (alongside.length === 0) return (await db.$statements.grouped<Row>(() => statement))[0] ?? null;
  return db.$transaction(async (tx) => {
    const [row = null] = await query<Row>(tx, statement);
    if (row) for (const write of alongside) await write(tx);
    return row;
  });
}
