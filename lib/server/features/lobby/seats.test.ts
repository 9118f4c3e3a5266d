import { expect, it } from 'vitest';
import { runJob, TestSite, value } from '../../../../e2e/support/test-site';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';

const site = new TestSite();

async function seated() {
  const node = await site.node();
  const [owner, visitor] = [await site.guest(node), await site.guest(node)];
  const { id } = value(await node.rooms.create(owner, settingsSchema.parse({ game: 'rps' })));
  value(await node.rooms.join(id, visitor));
  return { node, id, owner, visitor };
}

async function newsAfter(ms: number, node: Runtime, userId: string) {
  await site.pass(ms, node);
  await runJob(node, 'news of seats');
  return value(await node.inboxes.read(userId)).notifications;
}

it('tells an owner of a visitor who has waited two seconds, and of no other', async () => {
  const waits = await seated();
  expect(await newsAfter(1999, waits.node, waits.owner)).toEqual([]);
  expect(await newsAfter(1, waits.node, waits.owner)).toMatchObject([
    { kind: 'seated', roomId: waits.id, opponent: { id: waits.visitor } },
  ]);

  const [gone, answered] = [await seated(), await seated()];
  value(await gone.node.rooms.leave(gone.id, gone.visitor));
  value(await answered.node.rooms.ready(answered.id, answered.owner, { ready: true }));
  for (const { node, owner } of [gone, answered]) expect(await newsAfter(2000, node, owner)).toEqual([]);
});

it('tells a visitor of their removal, which only the owner can see and undo', async () => {
  const { node, id, owner, visitor } = await seated();
  const stranger = await site.guest(node);
  for (const userId of [visitor, stranger]) value(await node.rooms.remove(id, owner, userId));
  expect(await newsAfter(0, node, visitor)).toMatchObject([{ kind: 'removed', opponent: { id: owner } }]);
  expect(await newsAfter(0, node, stranger)).toEqual([]);
  expect(await node.lobby.audiences.removed(id, visitor)).toMatchObject({ code: 'not-the-owner' });
  expect(await node.rooms.readmit(id, visitor, visitor)).toMatchObject({ code: 'not-the-owner' });

  value(await node.rooms.readmit(id, owner, visitor));
  expect(value(await node.lobby.audiences.removed(id, owner)).users).toMatchObject([{ id: stranger }]);
  value(await node.rooms.join(id, visitor));
  value(await node.rooms.leave(id, owner));
  value(await node.rooms.join(id, stranger));
});

it('offers a seat in a room of quick play only once its owner asks to, and goes on offering one in any other', async () => {
  const { node, id, owner, visitor } = await seated();
  const isListed = async (roomId: string) =>
    (await node.lobby.read(null)).rooms.some((room) => room.id === roomId);
  value(await node.rooms.leave(id, visitor));
  expect(await isListed(id)).toBe(true);

  for (const userId of [owner, visitor]) value(await node.matchmaking.quickPlay.join(userId, 'reversi'));
  await node.matchmaking.quickPlay.pairWaiting();
  const roomId = value(await node.matchmaking.quickPlay.read(owner)).ticket!.roomId!;
  expect(await isListed(roomId)).toBe(true);
  value(await node.rooms.leave(roomId, visitor));
  expect(await isListed(roomId)).toBe(false);

  value(await node.rooms.configure(roomId, owner, { visibility: 'public' }));
  value(await node.rooms.join(roomId, visitor));
  value(await node.rooms.leave(roomId, visitor));
  expect(await isListed(roomId)).toBe(true);
});

it('lists more than a page of running games, those on the user’s turn first, and each side’s results', async () => {
  const node = await site.node();
  const players = [await site.guest(node), await site.guest(node)];
  const onTurn = await site.match(node, {}, players);
  await site.pass(1, node);
  for (let count = 0; count < 32; count++) await site.match(node, { first: 'visitor' }, players);
  const over = await site.match(node, {}, players);
  await site.play(node, over, 'e6f4');
  value(await node.matches.surrender(over.matchId, players[0]!));

  const [own, other] = await Promise.all(players.map((userId) => node.lobby.ownGames(userId)));
  expect([own!.rooms.length, own!.rooms[0]!.id, own!.rooms.at(-1)!.id]).toEqual([
    34,
    onTurn.roomId,
    over.roomId,
  ]);
  expect(own!.results).toMatchObject([
    { matchId: over.matchId, outcome: 'lost', opponent: { id: players[1] } },
  ]);
  expect(other!.results).toMatchObject([{ outcome: 'won', opponent: { id: players[0] } }]);
});
