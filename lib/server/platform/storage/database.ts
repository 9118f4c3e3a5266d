import { PrismaPg } from '@prisma/adapter-pg';
import type { Config } from '../config/config';
import type { Logger } from '../logging/logger';
import { repeat } from '../duties/repeat';
import { Breaker } from './breaker';
import { startEmbeddedEngine } from '../embedded/engine';
import type { Db } from '../db/db';
import type { Engine } from '../db/engine';
import { reachPostgres } from './postgres';
import { PrismaClient } from '../db/generated/client';
import { migrate } from './migrate';
import { Statements } from '../db/statements';

export interface Database {
  db: Db;
  /** False while every query fails at once. */
  isUp: () => boolean;
  snapshot: () => Promise<void>;
  close(): Promise<void>;
}

const UPKEEP_MS = 60_000;

/** Under load a transaction queues for a connection, and the embedded database has only one. */
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 30_000 };

type Place = Pick<Config, 'databaseUrl' | 'dataDir'>;

function openEngine({ databaseUrl, dataDir }: Place, progress: (line: string) => void): Promise<Engine> {
  return databaseUrl ? reachPostgres(databaseUrl) : startEmbeddedEngine(dataDir, progress);
}

/** For work on the data as it is, with no migration. */
export async function withEngine<T>(place: Place, work: (engine: Engine) => Promise<T>): Promise<T> {
  const engine = await openEngine(place, console.error);
  return work(engine).finally(() => engine.stop());
}

export async function openDatabase(
  place: Place,
  log: Logger,
  progress: (line: string) => void,
): Promise<Database> {
  const engine = await openEngine(place, progress);
  await migrate(engine.pool);

  const breaker = new Breaker(engine, log);
  const adapter = new PrismaPg(breaker.pool);
  const db = Object.assign(new PrismaClient({ adapter, transactionOptions: TRANSACTION_LIMITS }), {
    $statements: new Statements(breaker.pool),
  });
  const stopUpkeep = repeat('database upkeep', UPKEEP_MS, log, async () => {
    await engine.upkeep(db);
  });
  return {
    db,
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
