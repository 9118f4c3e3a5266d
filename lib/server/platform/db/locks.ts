import type { Transaction } from './db';
import { query } from './query';
import { raw, sql } from './sql';

/** Until the transaction ends, any other that locks or updates one of these rows waits. The order prevents a deadlock. */
export async function lockRows(
  tx: Transaction,
  table: 'Tournament' | 'User',
  ...ids: string[]
): Promise<void> {
  await query(tx, sql`SELECT 1 FROM "${raw(table)}" WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`);
}

/** The same for something that may have no row yet. */
export async function lockName(tx: Transaction, name: string): Promise<void> {
  await query(tx, sql`SELECT 1 FROM pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}
