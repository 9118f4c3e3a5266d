import { PrismaPg } from '@prisma/adapter-pg';
import type { Pool } from 'pg';
import { refuseLostDatabase } from '../config/data-folder';
import type { Config } from '../config/config';
import type { Logger } from '../logging/logger';
import { repeat } from '../duties/repeat';
import { Breaker } from './breaker';
import { startEmbeddedEngine } from '../embedded/start';
import { Damaged } from '../failures/damaged';
import { inspect } from './inspect';
import type { Db } from '../db/db';
import { withEngineOf, type Engine } from '../db/engine';
import { reachPostgres } from './postgres';
import { PrismaClient } from '../db/generated/client';
import { migrate } from './migrate';
import { inSession } from './session';
import { Statements } from '../db/statements';

export interface Database {
  db: Db;
  pool: Pool;
  /** False while every query fails at once. */
  isUp: () => boolean;
  snapshot: () => Promise<void>;
  close(): Promise<void>;
}

const UPKEEP_MS = 60_000;

/** Under load a transaction queues for a connection, and the embedded database has only one. */
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 30_000 };

type Place = Pick<Config, 'databaseUrl' | 'dataDir'>;

/** Throws to refuse a database, and writes nothing. */
type Vet = (session: Pool) => Promise<unknown>;

async function demandWhole(session: Pool): Promise<void> {
  const findings: string[] = [];
  await session.query('BEGIN');
  await inspect(session, (finding) => findings.push(finding));
  if (findings.length > 0) throw new Damaged(findings);
}

function openEngine(
  { databaseUrl, dataDir }: Place,
  progress: (line: string) => void,
  vet?: Vet,
): Promise<Engine> {
  if (databaseUrl) return reachPostgres(databaseUrl, progress, { mayCreate: true });
  return startEmbeddedEngine(dataDir, progress, ({ pool }) =>
    inSession(pool, (session) => demandWhole(session).then(() => vet?.(session))),
  );
}

/** For work on the data as it is, with no migration. */
export function withEngine<T>(place: Place, work: (engine: Engine) => Promise<T>): Promise<T> {
  return withEngineOf(openEngine(place, console.error), work);
}

/** `vet` comes before any migration, so that the version which wrote a refused database can still open it. */
export async function openDatabase(
  place: Place,
  log: Logger,
  progress: (line: string) => void,
  vet: Vet = () => Promise.resolve(),
): Promise<Database> {
  if (!place.databaseUrl) refuseLostDatabase(place.dataDir);
  const engine = await openEngine(place, progress, vet);
  try {
    await inSession(engine.pool, vet);
    await migrate(engine.pool, progress);
  } catch (error) {
    await engine.stop();
    throw error;
  }

  const breaker = new Breaker(engine, log);
  const adapter = new PrismaPg(breaker.pool, { schema: engine.schema });
  const db = Object.assign(new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS }), {
    $statements: new Statements(breaker.pool),
  });
  const stopUpkeep = repeat('database upkeep', UPKEEP_MS, log, async () => {
    await engine.upkeep(db);
  });
  return {
    db,
    pool: breaker.pool,
    isUp: () => breaker.isUp,
    snapshot: () => engine.snapshot(db),
    async close(): Promise<void> {
      await stopUpkeep();
      await db.$disconnect();
      await breaker.close();
      await engine.stop();
    },
  };
}
