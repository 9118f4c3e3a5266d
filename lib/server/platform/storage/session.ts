import pg from 'pg';
import type { ConnectionConfig } from '../db/configured-client';

export type Queries = Pick<pg.ClientBase, 'query'>;

/**
 * Runs long work on one connection of its own, so that a transaction holds from one query to the next. Nothing else
 * may be counted on to, because behind a pooler each transaction has another session.
 */
export async function inSession<T>(
  config: ConnectionConfig,
  work: (session: pg.Pool) => Promise<T>,
): Promise<T> {
  let loss: Error | undefined;
  // A pool would replace a lost connection, and the work would go on without its transaction or its locks.
  const onConnect = (): void => {
    if (loss) throw loss;
  };
  const settings = { ...config.settings, ...config.forLongWork };
  const own: ConnectionConfig = { ...config, settings, max: 1, idleTimeoutMillis: 0, onConnect };
  const session = new pg.Pool(own);
  session.on('error', (error) => (loss ??= error));
  // It also drops a connection on which a query has failed.
  session.on('release', (error: unknown) => error instanceof Error && (loss ??= error));
  try {
    return await work(session);
  } finally {
    await session.end();
  }
}

export async function hasTable(session: Queries, name: string): Promise<boolean> {
  const { rowCount } = await session.query('SELECT WHERE to_regclass(quote_ident($1)) IS NOT NULL', [name]);
  return rowCount === 1;
}
