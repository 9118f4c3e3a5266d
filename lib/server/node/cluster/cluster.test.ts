import { afterEach, expect, it, vi } from 'vitest';
import { PASSWORD, uniqueName } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { transact } from '../../platform/db/query';
import type { RedisLink } from '../../platform/peers/redis-link';
import { Cluster } from './cluster';
import { Roster } from './roster';

const site = new TestSite();
afterEach(() => site.db.node.deleteMany());

/** A node of a cluster whose rounds the test runs. With `heardBy`, it has a Redis that counts so many and brings nothing. */
async function member(heardBy?: number) {
  const link = { on: () => undefined, subscribe: async () => undefined, publish: async () => heardBy };
  const node = await site.node({ link: heardBy ? (link as unknown as RedisLink) : null });
  const host = { isDatabaseUp: vi.fn(() => true), dismissSockets: vi.fn() };
  const cluster = new Cluster(node, host);
  await cluster['roster'].join();
  async function keepUp(rounds: number) {
    for (let round = 0; round < rounds; round++) await cluster['keepUp']();
  }
  return { node, host, cluster, keepUp, renew: () => cluster['renew']() };
}

it('lets in a node with a new secret once the killed one’s row has run out, and notices who has gone', async () => {
  const node = await site.node();
  const [killed, next, third] = ['old', 'new', 'new'].map((fingerprint) => new Roster(node, fingerprint));
  await killed!.join();
  const joining = next!.join();
  await expect.poll(() => next!.others).toEqual([killed!.id]);
  site.time += 5000;
  await joining;

  await third!.join();
  expect([await next!.renew(), next!.others]).toEqual([false, [third!.id]]);
  await third!.leave();
  expect([await next!.renew(), next!.others]).toEqual([true, []]);
});

it.each([
  ['renews only every third second', 3, 0],
  ['has a clock 2.5 s behind', 1, -2500],
  ['has a clock 2.5 s ahead', 1, 2500],
])('stops no clock for a node that %s', async (_, everySeconds, skewMs) => {
  const { node, renew } = await member();
  const other = new Roster({ db: site.db, now: () => site.time + skewMs }, 'site');
  for (let second = 0; second < 10; second++) {
    if (second % everySeconds === 0) await other.renew();
    site.time += 900;
    await renew();
    site.time += 100;
  }
  expect(node.uptime.stalls.spans).toEqual([]);
});

it.each([
  ['before it counts as gone', [500, 1000, 1000, 1000]],
  ['as it goes, by a node that reads seldom', [2500, 2500]],
])('posts once a silence that is found %s, for the silent node and a later one', async (_, waits) => {
  site.time += 120_000;
  const [silent, { node, cluster, renew }] = [await member(), await member()];
  const silence = { from: site.time, to: site.time + 5000 };
  const readAfter = async (ms: number) => {
    site.time += ms;
    await renew();
  };
  for (const ms of waits) await readAfter(ms);
  expect(node.uptime.stalls.spans).toEqual([silence]);
  for (const ms of [1000, 1000, 1000]) await readAfter(ms);
  await cluster['stalls'].report();

  expect(await site.db.bulletin.count({ where: { subject: JSON.stringify(silence) } })).toBe(1);
  for (const other of [silent, await member()]) {
    await other.node.bulletins.read();
    expect(other.node.uptime.stalls.spans).toEqual([silence]);
  }
});

it.each([
  ['once in each outage, if another may serve', 1, [1, 2]],
  ['never, if it is alone', 0, [0, 0]],
])('has a node with no database and no Redis send its sockets away %s', async (_, others, dismissals) => {
  if (others) await member();
  const { host, cluster, keepUp } = await member();
  for (const times of dismissals) {
    host.isDatabaseUp.mockReturnValue(false);
    await keepUp(4);
    expect(cluster.isCutOff).toBe(false);
    await keepUp(12);
    expect([cluster.isCutOff, host.dismissSockets.mock.calls.length]).toEqual([others > 0, times]);
    host.isDatabaseUp.mockReturnValue(true);
    expect(cluster.isCutOff).toBe(false);
    await keepUp(1);
  }
});

it.each([
  [1, 'do not share a Redis'],
  [2, 'Redis counts a node that does not answer'],
])('says why two nodes are apart when Redis counts %i', async (heardBy, cause) => {
  await member();
  const { node, keepUp } = await member(heardBy);
  const warn = vi.spyOn(node.log, 'warn');
  await keepUp(15);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(cause)]]);
});

it('has a node with no Redis forget a match that another has deleted', async () => {
  const [node, other] = [await site.node(), await site.node()];
  const { matchId, players } = await site.match(node);
  value(await other.matches.surrender(matchId, players[0]!));
  await site.db.match.delete({ where: { id: matchId } });
  await transact(site.db, (tx) => node.bulletins.post(tx, 'match-deleted', [matchId]));
  value(await other.matches.get(matchId, null));
  await other.bulletins.read();
  expect(await other.matches.get(matchId, null)).toMatchObject({ code: 'match-not-found' });
});

it.each(['renames', 'registers'])(
  'has every node drop the old name of one who %s on a node that dies at the commit',
  async (deed) => {
    const other = await site.node();
    const table = await site.match(other);
    const [userId, name] = [table.players[0]!, uniqueName()];
    const commit = site.db.$transaction.bind(site.db) as (work: unknown) => Promise<unknown>;
    const killed = (work: unknown) => commit(work).then(() => Promise.reject(new Error('Killed')));
    const { accounts } = await site.node({ db: Object.create(site.db, { $transaction: { value: killed } }) });
    await expect(
      deed === 'renames'
        ? accounts.rename(userId, name)
        : accounts.registrar.register(userId, { name, password: PASSWORD, bot: false }),
    ).rejects.toThrow('Killed');

    await other.bulletins.read();
    expect((await site.read(other, table)).players[0].name).toBe(name);
  },
);
