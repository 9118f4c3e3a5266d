import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import pg from 'pg';
import { StartError } from '../base/start-error';
import type { Engine } from '../db/engine';
import { heartbeat } from './heartbeat';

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
