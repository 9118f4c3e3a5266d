import { beforeEach, expect, it } from 'vitest';
import { queueOf } from '../../../../e2e/support/quick-play';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { MINUTE_MS } from '../../../match/durations';

const site = new TestSite();
const { guests, roomOf, matchesOf } = queueOf(site);

beforeEach(async () => void (await site.db.ticket.deleteMany()));

it('keeps the two paces apart, and changes one without losing the place', async () => {
  const node = await site.node();
  const { quickPlay } = node.matchmaking;
  const [fast, slow] = await guests(node, 2);
  expect(value(await quickPlay.join(fast!, 'rps')).ticket).toEqual({ game: 'rps', roomId: null });
  await quickPlay.join(slow!, 'rps', { pace: 'slow' });
  await quickPlay.pairWaiting();
  expect(await roomOf(node, slow!)).toBeNull();

  await quickPlay.change(fast!, { pace: 'slow' });
  await quickPlay.pairWaiting();
  const { roomId } = value(await quickPlay.change(fast!, { pace: 'fast', ask: true })).ticket!;
  expect(value(await node.rooms.get(roomId!)).clock).toMatchObject({
    initialSeconds: 900,
    incrementSeconds: 10,
  });
});

it('starts one match once all who ask have said yes, over two nodes and from two tabs', async () => {
  const nodes = [await site.node(), await site.node()].map((node) => node.matchmaking.quickPlay);
  const users = await guests(await site.node(), 2);
  for (const user of users) await nodes[0]!.join(user, 'reversi', { ask: true });
  expect(await nodes[0]!.accept(users[0]!)).toMatchObject({ code: 'not-asked' });
  await Promise.all(nodes.map((node) => node.pairWaiting()));
  expect(value(await nodes[1]!.accept(users[0]!)).ticket?.question).toEqual({
    leftMs: 20_000,
    agreed: true,
  });
  await nodes[0]!.pairWaiting();
  expect(await matchesOf(users[0]!)).toBe(0);

  const answers = await Promise.all(nodes.flatMap((node) => users.map((user) => node.accept(user))));
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  expect(await Promise.all(users.map(matchesOf))).toEqual([1, 1]);
});

it('drops whoever does not answer or says no, and the other waits on with a ticket that never shows it', async () => {
  const node = await site.node();
  const { quickPlay } = node.matchmaking;
  const [plain, silent, unwilling, willing] = await guests(node, 4);
  const ticketOf = async (user: string) => value(await quickPlay.read(user)).ticket;
  async function turnUp(user: string) {
    await quickPlay.join(user, 'rps', { ask: true });
    await quickPlay.pairWaiting();
    expect(await ticketOf(user)).toMatchObject({ question: { agreed: false } });
    expect(await ticketOf(plain!)).toEqual({ game: 'rps', roomId: null });
  }
  await quickPlay.join(plain!, 'rps');

  await turnUp(silent!);
  await site.leap(20_000, node);
  expect(await quickPlay.accept(silent!)).toMatchObject({ code: 'not-asked' });
  await quickPlay.pairWaiting();
  expect(await ticketOf(silent!)).toBeNull();

  await turnUp(unwilling!);
  await quickPlay.leave(unwilling!);
  await quickPlay.pairWaiting();

  await turnUp(willing!);
  expect(value(await quickPlay.accept(willing!)).ticket?.roomId).toEqual(expect.any(String));
  expect(await Promise.all([plain!, silent!, unwilling!, willing!].map(matchesOf))).toEqual([1, 0, 0, 1]);
});

it('gives the full time to answer to someone who starts to ask late in another’s question', async () => {
  const node = await site.node();
  const { quickPlay } = node.matchmaking;
  const [late, silent] = await guests(node, 2);
  await quickPlay.join(late!, 'rps');
  await quickPlay.join(silent!, 'rps', { ask: true });
  await quickPlay.pairWaiting();
  await site.leap(19_000, node);

  await quickPlay.change(late!, { ask: true });
  // One round ends the old hold, and the next makes a new one.
  await quickPlay.pairWaiting();
  await quickPlay.pairWaiting();
  const again = value(await quickPlay.join(late!, 'rps', { ask: true }));
  expect(again.ticket?.question).toEqual({ leftMs: 20_000, agreed: false });
});

it('pairs two tickets that do not ask at once, though one is held, and the one who was asked waits on', async () => {
  const node = await site.node();
  const { quickPlay } = node.matchmaking;
  const [held, asker, newcomer] = await guests(node, 3);
  await quickPlay.join(held!, 'rps');
  await quickPlay.join(asker!, 'rps', { ask: true });
  await quickPlay.pairWaiting();
  expect(value(await quickPlay.read(asker!)).ticket).toHaveProperty('question');

  await quickPlay.join(newcomer!, 'rps');
  await quickPlay.pairWaiting();
  expect(value(await quickPlay.accept(asker!)).ticket).toEqual({ game: 'rps', roomId: null, ask: true });
  expect(await Promise.all([held!, asker!, newcomer!].map(matchesOf))).toEqual([1, 0, 1]);
});

it('asks nobody whose clock is running, nor while two others could start at once', async () => {
  const node = await site.node();
  const { quickPlay } = node.matchmaking;
  const [asker, first, second, third] = await guests(node, 4);
  const question = async () => {
    await quickPlay.pairWaiting();
    return value(await quickPlay.read(asker!)).ticket?.question;
  };
  await quickPlay.join(asker!, 'rps', { ask: true });
  for (const user of [first!, second!]) await quickPlay.join(user, 'rps');
  expect(await question()).toBeUndefined();

  const table = await site.match(node, { clock: { initialSeconds: 60 } }, [asker!, first!]);
  await quickPlay.join(third!, 'rps');
  expect(await question()).toBeUndefined();
  await node.matches.surrender(table.matchId, asker!);
  expect(await question()).toBeDefined();
});

it('counts the other people who are online, and no bot', async () => {
  const node = await site.node();
  const [me, other] = await guests(node, 2);
  async function othersWith(user: string) {
    node.presence.touch(user);
    await node.presence.flush();
    return value(await node.matchmaking.quickPlay.othersOnline(me!)).others;
  }
  const bot = await site.member(node, { bot: true });
  await site.leap(MINUTE_MS, node);
  expect([await othersWith(me!), await othersWith(bot), await othersWith(other!)]).toEqual([0, 0, 1]);
});
