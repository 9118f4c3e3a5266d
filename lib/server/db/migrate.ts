import { PrismaPg } from '@prisma/adapter-pg';
import pg, { type PoolConfig } from 'pg';
import { NO_FILTERS, openSchemaEngine, readMigrations } from './schema-engine';

/** Any number will do, so long as every node uses the same. */
const MIGRATION_LOCK = 7_275_670;

/**
 * Applies the migrations that are missing. They run in one transaction on a pool of one connection, so a
 * start that is cut short leaves nothing half done, and nodes that start together take turns.
 */
export async function migrate(config: PoolConfig): Promise<void> {
  const pool = new pg.Pool({ ...config, max: 1, idleTimeoutMillis: 0 });
  try {
    await pool.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
    const engine = await openSchemaEngine(new PrismaPg(pool));
    await engine.applyMigrations({ migrationsList: await readMigrations(), filters: NO_FILTERS });
    await pool.query('COMMIT');
  } finally {
    await pool.end();
  }
}
