import type { Alongside, Db, OpenTransaction, Transaction } from './db';
import type { Sql } from './sql';

/** Runs a statement on Prisma's connection. Its text holds no value, so it is as safe as Prisma's own tag. */
export function query<Row>(tx: Transaction, { text, values }: Sql): Promise<Row[]> {
  return tx.$queryRawUnsafe<Row[]>(text, ...values);
}

export async function transact<T>(db: Db, work: (tx: OpenTransaction) => Promise<T>): Promise<T> {
  const tasks: (() => Promise<unknown>)[] = [];
  const afterCommit = { value: (task: () => Promise<unknown>): void => void tasks.push(task) };
  // Prisma's transaction is a proxy of the shared client, so nothing may be assigned to it.
  const result = await db.$transaction((tx) => work(Object.create(tx, { afterCommit }) as OpenTransaction));
  for (const task of tasks) await task();
  return result;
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
  return transact(db, async (tx) => {
    const [row = null] = await query<Row>(tx, statement);
    if (row) for (const write of alongside) await write(tx);
    return row;
  });
}
