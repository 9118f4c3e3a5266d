import type { Db } from '../db/db';

/**
 * PGlite runs no autovacuum and no checkpointer, so its tables and its log would grow without end. Every other query
 * waits meanwhile, so this does only the tables that have changed by a tenth, one at a time. Returns their names.
 */
export async function upkeep(db: Db): Promise<string[]> {
  await db.$executeRaw`SELECT pg_stat_force_next_flush()`;
  const due = await db.$queryRaw<{ name: string }[]>`
    SELECT relid::regclass::text AS name FROM pg_stat_user_tables JOIN pg_class ON pg_class.oid = relid
    WHERE greatest(n_mod_since_analyze, n_dead_tup) > 50 + reltuples / 10`;
  // Statistics then come from 3,000 rows of a table. The default's 30,000 would hold play up for 200 ms.
  await db.$executeRaw`SET default_statistics_target = 10`;
  for (const { name } of due) await db.$executeRawUnsafe(`VACUUM (ANALYZE) ${name}`);
  await db.$executeRaw`CHECKPOINT`;
  return due.map(({ name }) => name);
}
