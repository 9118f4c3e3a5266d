import { randomUUID } from 'node:crypto';
import { launch, type Launched } from './launch';
import { createScratch } from './scratch';
import { freePort, startPostgres, startRedis, type Service } from './services';

export interface LocalCluster {
  postgres: Service;
  redis: Service;
  databaseUrl: string;
  /** By index. A node that is started again takes its old place and port. */
  nodes: Launched[];
  dataDirOf(index: number): string;
  /** Starts a node, with a data folder of its own. `settings` go over the cluster's. */
  startNode(index: number, settings?: Record<string, string>): Promise<Launched>;
  remove(): Promise<void>;
}

/** Nodes of the built server on a private PostgreSQL and a private Redis. They start at once, on an empty database. */
export async function startCluster(size = 2, common: Record<string, string> = {}): Promise<LocalCluster> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const scratch = await createScratch(postgres.url);
  const shared = { REDIS_URL: redis.url, AUTH_SECRET: randomUUID(), ...common };
  const nodes: Launched[] = [];

  const dataDirOf = (index: number): string => `${scratch.dataDir}/${index}`;

  async function startNode(index: number, settings: Record<string, string> = {}): Promise<Launched> {
    const own = {
      PORT: String(nodes[index]?.port ?? (await freePort())),
      DATA_DIR: dataDirOf(index),
    };
    return (nodes[index] = await launch(scratch, { ...shared, ...own, ...settings }));
  }
  async function remove(): Promise<void> {
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    // The database goes with its server, which may be down.
    await scratch.remove().catch(() => undefined);
    await Promise.all([postgres.remove(), redis.remove()]);
  }

  const starts = await Promise.allSettled(Array.from({ length: size }, (_, index) => startNode(index)));
  const failure = starts.find((start) => start.status === 'rejected');
  if (failure) {
    await remove();
    throw failure.reason;
  }
  return { postgres, redis, databaseUrl: String(scratch.databaseUrl), nodes, dataDirOf, startNode, remove };
}
