import { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import pg, { type ClientConfig } from 'pg';
import { ConfiguredClient } from '../db/configured-client';
import type { Engine } from '../db/engine';
import { StartError } from '../base/start-error';
import { explainUnreachable, readAddress } from './address';
import { heartbeat } from './heartbeat';
import type { Progress } from './schema-lock';
import { inSession } from './session';
import { placeSite, prepareSchema, survey, type Survey } from './site-schema';

/** Values cross as text, so what they mean must not depend on how a server, a database or a role is set up. */
const TEXT_FORMS = {
  DateStyle: 'ISO, MDY',
  IntervalStyle: 'postgres',
  TimeZone: 'UTC',
  extra_float_digits: '3',
  bytea_output: 'hex',
  array_nulls: 'on',
};

/** A node that freezes or is cut off inside a transaction would else hold its locks, and stall the others, for hours. */
const PLAY_LIMITS = { idle_in_transaction_session_timeout: '10s', lock_timeout: '20s' };

/** Work as long as the data has no limit but on its waits for a lock. */
const LONG_WORK_LIMITS = { statement_timeout: '0', idle_in_transaction_session_timeout: '0' };
const LONG_WORK_LOCK_TIMEOUT = '60s';

/** A pooler lets a client in at once, and then keeps its first query waiting for a session. */
async function surveyServer(config: ClientConfig, patienceMs: number): Promise<Survey> {
  const probe = new pg.Client({ ...config, connectionTimeoutMillis: patienceMs, query_timeout: patienceMs });
  await probe.on('error', () => undefined).connect();
  return survey(probe).finally(() => probe.end());
}

/** `mayCreate` is for work that may make a new site. Any other writes nothing here. */
export async function reachPostgres(
  url: string,
  progress: Progress,
  { mayCreate }: { mayCreate: boolean },
): Promise<Engine> {
  const { connectionString, limits, patienceMs, schema: asked } = readAddress(url);
  const link = {
    connectionString,
    connectionTimeoutMillis: 10_000,
    stream: (): Duplex => new Socket(),
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
  };
  const server = await surveyServer(link, patienceMs).catch(explainUnreachable);
  const placement = placeSite(server, asked);
  const { schema, wanted } = placement;
  if (schema !== wanted)
    progress(
      `The site’s tables are in the schema public, where version 0.1.0 put them, and not in ${wanted}.`,
    );

  // With `off`, a crash would lose moves that were acknowledged. Every other value is as safe as `local`, or safer.
  const durability = server.synchronousCommit === 'off' && { synchronous_commit: 'local' };
  const pool = {
    ...link,
    Client: ConfiguredClient,
    settings: { search_path: schema, ...TEXT_FORMS, ...durability, ...PLAY_LIMITS, ...limits },
    forLongWork: { ...LONG_WORK_LIMITS, lock_timeout: limits.lock_timeout ?? LONG_WORK_LOCK_TIMEOUT },
  };
  if (mayCreate) await inSession(pool, (session) => prepareSchema(session, server, placement, progress));
  const nothing = (): Promise<void> => Promise.resolve();
  return {
    pool,
    schema,
    watch: (statement, fail) => heartbeat(pool, statement, fail),
    revive: nothing,
    upkeep: nothing,
    snapshot: () =>
      Promise.reject(new StartError('The running server uses PostgreSQL. Set DATABASE_URL as it has it.')),
    stop: nothing,
  };
}
