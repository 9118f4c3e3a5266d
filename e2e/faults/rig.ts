/** The servers of a fault run, and what can be done to them from outside. */
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random } from '../../lib/games/random';
import { startCluster, type Network } from '../../scripts/cluster';
import { launch, type Launched } from '../../scripts/launch';
import type { Relay } from '../../scripts/relay';
import { createScratch } from '../../scripts/scratch';
import { freePort } from '../../scripts/services';
import { freezePostgres } from '../support/breakage';
import type { Journal } from './journal';

type Fault = (random: Random) => Promise<unknown>;

export interface Rig {
  urls: string[];
  /** SIGKILLs a node and starts it again. */
  kill: Fault;
  /** Each leaves everything running again. */
  faults: Record<string, Fault>;
  /** Ends the nodes, and says where their data is. */
  halt(): Promise<{ dataDir: string; databaseUrl: string | undefined }>;
  remove(): Promise<void>;
}

/** Shorter outages may fall between two pulses, and are not promised to stop the clocks. */
const NOTICED_MS = 1500;
const NOTICED_HANG_MS = 4500;

const EXPECTED_ERRORS = /"unlogged":|the database is (still )?unavailable/;

/** Ends a node, and notes if it had ended by itself or logged a failure that no outage explains. */
async function killNode(node: Launched, { surprises }: Journal): Promise<void> {
  const exitCode = await node.stop('SIGKILL');
  if (exitCode !== null) surprises.push(`a node exited by itself, with ${exitCode}`);
  for (const line of node.output().stderr.split('\n').filter(Boolean)) {
    if (!line.startsWith('{"level":40') && !EXPECTED_ERRORS.test(line))
      surprises.push(`a node logged ${line}`);
  }
}

async function blackout({ blackouts }: Journal, ms: number): Promise<void> {
  const from = Date.now();
  await sleep(ms);
  blackouts.push({ from, to: Date.now() });
}

async function partition(relays: Relay[], lasting: () => Promise<void>): Promise<void> {
  for (const relay of relays) relay.cut();
  await lasting();
  for (const relay of relays) relay.heal();
}

export async function embeddedRig(journal: Journal): Promise<Rig> {
  const scratch = await createScratch('');
  const settings = { PORT: String(await freePort()) };
  let node = await launch(scratch, settings);
  return {
    urls: [node.url],
    async kill() {
      await killNode(node, journal);
      await blackout(journal, NOTICED_MS);
      node = await launch(scratch, settings);
    },
    faults: {},
    halt: () => killNode(node, journal).then(() => scratch),
    remove: () => node.stop('SIGKILL').then(scratch.remove),
  };
}

export async function clusterRig(journal: Journal): Promise<Rig> {
  const { nodes, networks, postgres, redis, databaseUrl, startNode, remove } = await startCluster(
    2,
    {},
    { relayed: true },
  );
  const killAll = () => Promise.all(nodes.map((node) => killNode(node, journal)));
  const restartPostgres = (how: 'stop' | 'kill') => async (random: Random) => {
    await postgres[how]();
    await blackout(journal, NOTICED_MS + random() * 1000);
    await postgres.start();
  };
  /** For long enough that the node notices, and at times for the other to give it up. */
  const cutOffNode =
    (...servers: (keyof Network)[]) =>
    (random: Random) => {
      const network = pick(networks, random);
      return partition(
        servers.map((server) => network[server]),
        () => sleep(NOTICED_HANG_MS + random() * 3000),
      );
    };
  return {
    urls: nodes.map(({ url }) => url),
    async kill(random) {
      const index = pick([0, 1], random);
      await killNode(nodes[index]!, journal);
      await startNode(index);
    },
    faults: {
      'PostgreSQL crashes': restartPostgres('kill'),
      async 'Redis crashes'(random) {
        await redis.kill();
        await sleep(random() * 1500);
        await redis.start();
      },
      'a node is cut off from PostgreSQL and Redis': cutOffNode('postgres', 'redis'),
      'a node is cut off from PostgreSQL': cutOffNode('postgres'),
      'a node is cut off from Redis': cutOffNode('redis'),
      'both nodes are cut off from PostgreSQL': () =>
        partition(
          networks.map((network) => network.postgres),
          () => blackout(journal, NOTICED_HANG_MS),
        ),
      'the network drops everything for a moment': (random) =>
        partition(
          networks.flatMap((network) => Object.values(network)),
          () => sleep(random() * 3000),
        ),
      'PostgreSQL restarts': restartPostgres('stop'),
      async 'PostgreSQL hangs'() {
        const thaw = await freezePostgres(postgres);
        await blackout(journal, NOTICED_HANG_MS).finally(thaw);
      },
      async 'Redis hangs'(random) {
        redis.signal('SIGSTOP');
        await sleep(1000 + random() * 3000);
        redis.signal('SIGCONT');
      },
      async 'a node hangs'(random) {
        const { pid } = pick(nodes, random);
        process.kill(pid, 'SIGSTOP');
        await sleep(1000 + random() * 5000);
        process.kill(pid, 'SIGCONT');
      },
      async 'both nodes are killed'() {
        await killAll();
        await blackout(journal, NOTICED_MS);
        await Promise.all([startNode(0), startNode(1)]);
      },
    },
    halt: () => killAll().then(() => ({ dataDir: '', databaseUrl })),
    remove,
  };
}
