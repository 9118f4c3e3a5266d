import { expect, it } from 'vitest';
import { Peers } from '../../platform/peers/peers';
import type { RedisLink } from '../../platform/peers/redis-link';
import { RollCall } from './roll-call';
import type { Roster } from './roster';

it.each([
  // The others, how many hear the call, whether the other gives its name, and what follows.
  ['is alone, with no Redis', [], 0, false, { isApart: false, mayOthersServe: false }],
  ['hears the other', ['other'], 2, true, { isApart: false, mayOthersServe: true }],
  ['has lost Redis', ['other'], 0, false, { isApart: true, mayOthersServe: true }],
  ['has Redis, where the other is silent', ['other'], 2, false, { isApart: true, mayOthersServe: false }],
])('knows when a node %s', async (_, others, heardBy, isNamed, expected) => {
  const link = { on: () => undefined, subscribe: async () => undefined, publish: async () => heardBy };
  const peers = new Peers(link as unknown as RedisLink);
  const rollCall = new RollCall(peers, { id: 'own', others } as unknown as Roster);
  await rollCall.listen();
  for (let round = 0; round < 3; round++) {
    await rollCall.call(true);
    peers.hear('#roll-call', isNamed ? 'other' : '');
  }
  expect(await rollCall.call(true)).toEqual({ ...expected, areAllCounted: heardBy === 2 });
});
