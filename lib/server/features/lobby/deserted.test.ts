import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { settingsSchema } from '../../../protocol/settings';
import { clearDeserted, tendLobby } from './deserted';

const site = new TestSite();

it('drops a room from the lobby once all its players have gone, until one returns, and deletes it in the end', async () => {
  const node = await site.node();
  const table = await site.match(node);
  const listedAfter = async (ms: number, ...heard: string[]) => {
    await site.leap(ms, node);
    for (const userId of heard) node.presence.touch(userId);
    await node.presence.flush();
    await tendLobby(node);
    return (await node.lobby.read(null)).rooms.length === 1;
  };

  expect(await listedAfter(0, ...table.players)).toBe(true);
  expect(await listedAfter(5 * MINUTE_MS, table.players[1]!)).toBe(true);
  expect(await listedAfter(2 * MINUTE_MS + 1)).toBe(false);
  expect((await node.lobby.read(table.players[0]!)).rooms).toHaveLength(1);
  expect(await listedAfter(DAY_MS, table.players[0]!)).toBe(true);

  await site.leap(7 * DAY_MS + 1, node);
  await clearDeserted(node);
  value(await node.rooms.get(table.roomId));
  await node.matches.sweep();
  await site.leap(7 * DAY_MS, node);
  await clearDeserted(node);
  expect(await node.rooms.get(table.roomId)).toMatchObject({ code: 'room-not-found' });
  expect((await site.read(await site.node(), table)).status).toBe('aborted');
});

it('keeps the new room of someone who is back, before their presence is written', async () => {
  const node = await site.node();
  const ownerId = await site.guest(node);
  await site.db.user.update({ where: { id: ownerId }, data: { seenAt: new Date(site.time - 8 * DAY_MS) } });
  const { id } = value(await node.rooms.create(ownerId, settingsSchema.parse({ game: 'rps' })));

  await tendLobby(node);
  await clearDeserted(node);
  expect((await node.lobby.read(null)).rooms).toMatchObject([{ id }]);
});
