import { randomUUID } from 'node:crypto';
import { launch, type Launched } from './launch';
import { startRelay, type Relay } from './relay';
import { createScratch } from './scratch';
import { freePort, startPostgres, startRedis, type Service } from './services';

/** One node's ways to the two servers. */
export type Network = Record<'postgres' | 'redis', Relay>;

export interface LocalCluster {
  postgres: Service;
  redis: Service;
  databaseUrl: string;
  /** By index. A node that is started again takes its old place and port. */
  nodes: Launched[];
  /** By index, in a cluster that is `relayed`. */
  networks: Network[];
  dataDirOf(index: number): string;
  /** Starts a node, with a data folder of its own. `settings` go over the cluster's. */
  startNode(index: number, settings?: Record<string, string>): Promise<Launched>;
  remove(): Promise<void>;
}

/** Nodes of the built server on a private PostgreSQL and a private Redis. They start at once, on an empty database. */
export async function startCluster(
  size = 2,
  common: Record<string, string> = {},
  { relayed = false } = {},
): Promise<LocalCluster> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const scratch = await createScratch(postgres.url);
  const databaseUrl = String(scratch.databaseUrl);
  const shared = { REDIS_URL: redis.url, AUTH_SECRET: randomUUID(), ...common };
  const nodes: Launched[] = [];
  const networks = await Promise.all(
    Array.from({ length: relayed ? size : 0 }, async () => ({
      postgres: await startRelay(databaseUrl),
      redis: await startRelay(redis.url),
    })),
  );

  const dataDirOf = (index: number): string => `${scratch.dataDir}/${index}`;

  async function startNode(index: number, settings: Record<string, string> = {}): Promise<Launched> {
    const network = networks[index];
    const own = {
      ...(network && { DATABASE_URL: network.postgres.url, REDIS_URL: network.redis.url }),
      PORT: String(nodes[index]?.port ?? (await freePort())),
      DATA_DIR: dataDirOf(index),
    };
    return (nodes[index] = await launch(scratch, { ...shared, ...own, ...settings }));
  }
  async function remove(): Promise<void> {
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    for (const relay of networks.flatMap((network) => Object.values(network))) relay.close();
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
  return { postgres, redis, databaseUrl, nodes, networks, dataDirOf, startNode, remove };
}
