import pg, { type PoolConfig } from 'pg';
import { StartError } from '../start-error';
import type { Db } from './database';

/** A PostgreSQL to connect to: an outside server, or the embedded one. */
export interface Engine {
  pool: PoolConfig;
  /** What to run every so often, where the engine does not look after itself. */
  upkeep(db: Db): Promise<unknown>;
  stop(): Promise<void>;
}

export async function reachPostgres(connectionString: string): Promise<Engine> {
  const pool = {
    connectionString,
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  };
  const probe = new pg.Client(pool);
  try {
    await probe.connect();
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartError(`The database at DATABASE_URL cannot be reached: ${message || String(code)}`);
  }
  await probe.end();
  return { pool, upkeep: () => Promise.resolve(), stop: () => Promise.resolve() };
}
