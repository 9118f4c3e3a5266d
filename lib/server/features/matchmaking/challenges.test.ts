import { expect, it } from 'vitest';
import { runJob, TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';

const site = new TestSite();

async function challenged(settings: object = {}) {
  const node = await site.node();
  const { challenges } = node.matchmaking;
  const [from, to] = [await site.guest(node), await site.guest(node)];
  const { name } = await node.users.get(to);
  const { id } = value(await challenges.make(from, name, { game: 'reversi', ...settings })).challenge;
  const kinds = async (userId: string) =>
    value(await node.inboxes.read(userId)).notifications.map(({ kind }) => kind);
  return { node, challenges, from, to, id, news: async () => [await kinds(from), await kinds(to)] };
}

it.each([
  ['no clock', null, 10 * MINUTE_MS],
  ['minutes', { initialSeconds: 300 }, 10 * MINUTE_MS],
  ['days', { daysPerMove: 1 }, 7 * DAY_MS],
])('expires a challenge with %s on time, and tells its maker once', async (_, clock, lifetime) => {
  const { node, challenges, from, to, id, news } = await challenged({ clock });
  await site.leap(lifetime - 1, node);
  await runJob(node, 'expiring challenges');
  expect(await challenges.list(to)).toHaveLength(1);
  expect(await news()).toEqual([[], ['challenge']]);

  await site.leap(1, node);
  expect(await challenges.accept(id, to)).toMatchObject({ code: 'challenge-not-found' });
  await Promise.all([node, await site.node()].map((each) => runJob(each, 'expiring challenges')));
  expect(await site.db.challenge.count({ where: { fromId: from } })).toBe(0);
  expect(await news()).toEqual([['expired'], []]);
});

it('tells the maker of a decline, and of a block as if it were one, but not of their own withdrawal', async () => {
  const [declined, blocked, withdrawn] = [await challenged(), await challenged(), await challenged()];
  value(await declined.challenges.decline(declined.id, declined.to));
  value(await blocked.node.blocks.set(blocked.to, blocked.from, 'block'));
  value(await withdrawn.challenges.decline(withdrawn.id, withdrawn.from));
  expect(await declined.news()).toEqual([['declined'], []]);
  expect(await blocked.news()).toEqual([['declined'], []]);
  expect(await withdrawn.news()).toEqual([[], []]);

  const { name } = await declined.node.users.get(declined.to);
  value(await declined.challenges.make(declined.from, name, { game: 'rps' }));
  expect(await declined.news()).toEqual([[], ['challenge']]);
});
