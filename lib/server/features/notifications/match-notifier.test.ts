import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';

const site = new TestSite();

it('stores the start, the one turn that is waiting and the end', async () => {
  const node = await site.node();
  const table = await site.match(node);
  const kindsAfter = async (ms: number) => {
    await site.leap(ms, node);
    await node.notifications.notifier.flush();
    const inboxes = await Promise.all(table.players.map(async (id) => value(await node.inboxes.read(id))));
    return inboxes.map(({ notifications }) =>
      notifications.map((each) => (each.kind === 'ended' ? each.outcome : each.kind)).join(),
    );
  };

  expect(await kindsAfter(5000)).toEqual(['started', 'started']);
  await site.play(node, table, 'e6');
  expect(await kindsAfter(1999)).toEqual(['started', 'started']);
  expect(await kindsAfter(1)).toEqual(['started', 'turn,started']);
  expect(value(await node.inboxes.markRead(table.players[1]!, [`turn-${table.matchId}`])).unread).toBe(1);

  await site.play(node, table, 'f4');
  expect(await kindsAfter(2000)).toEqual(['turn,started', 'started']);
  await node.matches.surrender(table.matchId, table.players[0]!);
  expect(await kindsAfter(2000)).toEqual(['lost,started', 'won,started']);
});

it('tells of no turn that has been taken on another node', async () => {
  const [first, second] = [await site.node(), await site.node()];
  const table = await site.match(first);
  await site.play(first, table, 'e6');
  await site.play(second, table, 'f4');
  await site.pass(2000, first);
  for (const node of [second, first]) await node.notifications.notifier.flush();
  const turns = await site.db.notification.findMany({ where: { id: `turn-${table.matchId}` } });
  expect(turns.map(({ userId }) => userId)).toEqual([table.players[0]]);
});
