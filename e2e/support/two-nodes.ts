import { afterAll, beforeAll } from 'vitest';
import { range } from '../../lib/games/range';
import { startCluster, type LocalCluster } from '../../scripts/cluster';
import { Client, uniqueName } from './api-client';

/** A cluster of two for the tests of one file, with limits on. */
export function twoNodes(settings: Record<string, string> = {}, options: { relayed?: boolean } = {}) {
  const site = {
    cluster: undefined as unknown as LocalCluster,
    /** A caller as it reaches one node, or a stranger there. */
    at: (node: number, caller?: Client) =>
      new Client(site.cluster.nodes[node]!.url, caller?.credentials, caller?.user),
    /** Two new guests, each of whom calls a node of their own. */
    pair: () => Promise.all([site.at(0).guest(), site.at(1).guest()]),
    /** How many of a new guest's 24 renames are refused, sent to these nodes in turn. The limit is 20. */
    async refusedRenames(nodes: number[]) {
      const guest = await site.at(0).guest();
      const rename = (count: number) =>
        site.at(nodes[count % nodes.length]!, guest).send('PATCH', '/me', { name: uniqueName() });
      return (await Promise.all(range(24).map(rename))).filter(({ status }) => status === 429).length;
    },
  };
  beforeAll(async () => {
    site.cluster = await startCluster(2, { LIMITS: 'on', ...settings }, options);
  });
  afterAll(() => site.cluster.remove());
  return site;
}
