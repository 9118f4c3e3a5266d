import type { Runtime } from '../../lib/server/node/wiring/runtime';
import { value, type TestSite } from './test-site';

export function queueOf(site: TestSite) {
  return {
    guests: (node: Runtime, count: number) =>
      Promise.all(Array.from({ length: count }, () => site.guest(node))),
    roomOf: async (node: Runtime, userId: string) =>
      value(await node.matchmaking.quickPlay.read(userId)).ticket?.roomId,
    matchesOf: (id: string) => site.db.match.count({ where: { OR: [{ player0Id: id }, { player1Id: id }] } }),
  };
}
