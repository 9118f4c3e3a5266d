import { expect, it } from 'vitest';
import { runJob, TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';

const site = new TestSite();

async function beSeen(node: Runtime, ...userIds: string[]) {
  for (const userId of userIds) node.presence.touch(userId);
  await node.presence.flush();
}

async function finished(node: Runtime) {
  const table = await site.match(node);
  await site.play(node, table, 'e6f4');
  value(await node.matches.surrender(table.matchId, table.players[0]!));
  await beSeen(node, ...table.players);
  return table;
}

it('deletes a room and its chat 7 days after its last player was seen, and keeps the way to its match', async () => {
  const node = await site.node();
  const [left, visited] = [await finished(node), await finished(node)];
  const running = await site.match(node, { clock: { daysPerMove: 14 } });
  await beSeen(node, ...running.players);
  value(await node.chat.say({ roomId: left.roomId }, left.players[0]!, 'bye'));
  const standAfter = async (ms: number) => {
    await site.leap(ms, node);
    await runJob(node, 'clearing deserted rooms');
    return Promise.all([left, visited, running].map(async ({ roomId }) => (await node.rooms.get(roomId)).ok));
  };

  expect(await standAfter(7 * DAY_MS)).toEqual([true, true, true]);
  await beSeen(node, visited.players[1]!);
  expect(await standAfter(1)).toEqual([false, true, true]);
  expect(await site.db.chatMessage.count({ where: { roomId: left.roomId } })).toBe(0);
  expect(await node.lobby.lastMatchIn(left.roomId)).toBe(left.matchId);
  expect(value(await node.matches.replay(left.matchId)).frames).toHaveLength(4);
  expect(await standAfter(7 * DAY_MS)).toEqual([false, false, true]);
});

it('deletes each chat message and each notification when it is 30 days old', async () => {
  const node = await site.node();
  const { roomId, matchId, players } = await site.match(node);
  const userId = players[0]!;
  value(await node.chat.say({ roomId }, userId, 'old'));
  await site.leap(DAY_MS, node);
  value(await node.chat.say({ roomId }, userId, 'new'));
  value(await node.matches.surrender(matchId, userId));
  const keptAfter = async (ms: number) => {
    await site.leap(ms, node);
    await runJob(node, 'clearing old chat');
    await runJob(node, 'clearing old notifications');
    return [
      ...value(await node.chat.read({ roomId }, userId)).messages.map(({ text }) => text),
      ...value(await node.inboxes.read(userId)).notifications.map(({ kind }) => kind),
    ];
  };

  expect(await keptAfter(29 * DAY_MS)).toEqual(['old', 'new', 'ended', 'started']);
  expect(await keptAfter(1)).toEqual(['new', 'ended']);
  expect(await keptAfter(DAY_MS)).toEqual([]);
});
