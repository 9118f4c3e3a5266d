import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import pg, { type PoolConfig } from 'pg';
import { StartError } from '../base/start-error';
import type { Db } from './database';
import { heartbeat } from './heartbeat';

/** A PostgreSQL to connect to: an outside server, or the embedded one. */
export interface Engine {
  pool: Omit<PoolConfig, 'stream'> & { stream: () => Duplex };
  /** Calls back when the engine dies or no longer runs `statement`. Returns the function that stops watching. */
  watch(statement: string, fail: (cause: unknown) => void): () => void;
  /** Does what can be done from here to bring a failed engine back. */
  revive(): Promise<void>;
  /** What to run every so often, where the engine does not look after itself. */
  upkeep(db: Db): Promise<unknown>;
  /** Copies an engine that no other process can reach into `snapshotFolder`. */
  snapshot(db: Db): Promise<void>;
  stop(): Promise<void>;
}

/** A node that freezes or is cut off inside a transaction would else hold its locks, and stall the others, for hours. */
const IDLE_TRANSACTION_LIMIT = "SET idle_in_transaction_session_timeout = '10s'";

export async function reachPostgres(connectionString: string): Promise<Engine> {
  const pool = {
    connectionString,
    connectionTimeoutMillis: 10_000,
    stream: (): Duplex => new Socket(),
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
  const nothing = (): Promise<void> => Promise.resolve();
  return {
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, though its types do not say so.
    pool: { ...pool, onConnect: (client) => client.query(IDLE_TRANSACTION_LIMIT) },
    watch: (statement, fail) => heartbeat(pool, statement, fail),
    revive: nothing,
    upkeep: nothing,
    snapshot: () =>
      Promise.reject(new StartError('The running server uses PostgreSQL. Set DATABASE_URL as it has it.')),
    stop: nothing,
  };
}
