import { beforeEach, describe, expect, it } from 'vitest';
import { queueOf } from '../../../../e2e/support/quick-play';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { HOUR_MS, MINUTE_MS } from '../../../match/durations';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';

const site = new TestSite();
const { guests, roomOf, matchesOf } = queueOf(site);

describe('quick play', () => {
  beforeEach(async () => void (await site.db.ticket.deleteMany()));

  it('gives each of many one match, though each queues from two tabs and two nodes pair at once', async () => {
    const nodes = [await site.node(), await site.node()];
    const users = await guests(nodes[0]!, 11);
    await Promise.all(
      users.flatMap((user) => nodes.map((node) => node.matchmaking.quickPlay.join(user, 'rps'))),
    );
    for (let round = 0; round < 2; round++)
      await Promise.all(nodes.map((each) => each.matchmaking.quickPlay.pairWaiting()));
    expect((await Promise.all(users.map(matchesOf))).sort()).toEqual([0, ...Array(10).fill(1)]);
  });

  it('either cancels or pairs when the two race, and says which', async () => {
    const [a, b] = [await site.node(), await site.node()];
    for (let round = 0; round < 6; round++) {
      const [stays, goes] = await guests(a, 2);
      for (const user of [stays!, goes!]) await a.matchmaking.quickPlay.join(user, 'reversi');
      const leave = async () => {
        for (let delay = 0; delay < round * 2; delay++) await site.db.user.count();
        return b.matchmaking.quickPlay.leave(goes!);
      };
      const [, left] = await Promise.all([a.matchmaking.quickPlay.pairWaiting(), leave()]);
      expect(await matchesOf(stays!)).toBe(value(left).ticket ? 1 : 0);
      await a.matchmaking.quickPlay.leave(stays!);
    }
  });

  it('keeps apart other games, distant ratings at first, and those who have blocked', async () => {
    const node = await site.node();
    const [strong, plain, otherGame, blocker] = await guests(node, 4);
    await site.db.rating.create({ data: { userId: strong!, game: 'reversi', elo: 1900, games: 30 } });
    for (const other of [strong!, plain!]) await node.blocks.set(blocker!, other, 'block');
    for (const user of [strong!, plain!, blocker!]) await node.matchmaking.quickPlay.join(user, 'reversi');
    await node.matchmaking.quickPlay.join(otherGame!, 'rps');
    await node.matchmaking.quickPlay.pairWaiting();
    expect(await site.db.ticket.count({ where: { roomId: null } })).toBe(4);

    await site.leap(15_000, node);
    await node.matchmaking.quickPlay.pairWaiting();
    const room = value(await node.rooms.get((await roomOf(node, strong!))!));
    expect(room).toMatchObject({ status: 'playing', rated: true });
    expect(room.players.map(({ id }) => id).sort()).toEqual([strong, plain].sort());
  });

  it('pairs no person with a bot, in the queue or in a random room', async () => {
    const node = await site.node();
    const [person, bot, other] = [
      await site.guest(node),
      await site.member(node, { bot: true }),
      await site.member(node, { bot: true }),
    ];
    for (const user of [person, bot]) await node.matchmaking.quickPlay.join(user, 'rps');
    await node.matchmaking.quickPlay.pairWaiting();
    expect(await roomOf(node, bot)).toBeNull();
    await node.matchmaking.quickPlay.join(other, 'rps');
    await node.matchmaking.quickPlay.pairWaiting();
    expect(await Promise.all([person, bot, other].map(matchesOf))).toEqual([0, 1, 1]);

    const room = value(await node.rooms.create(bot, settingsSchema.parse({ game: 'battleship' })));
    expect(await node.matchmaking.joinRandomRoom(person, 'battleship')).toMatchObject({
      code: 'no-open-room',
    });
    value(await node.rooms.create(person, settingsSchema.parse({ game: 'battleship' })));
    expect(value(await node.matchmaking.joinRandomRoom(other, 'battleship')).room.id).toBe(room.id);
  });

  it('drops whoever has gone', async () => {
    const node = await site.node();
    const [gone, newcomer] = await guests(node, 2);
    await node.matchmaking.quickPlay.join(gone!, 'reversi');
    await site.leap(MINUTE_MS, node);
    await node.matchmaking.quickPlay.join(newcomer!, 'reversi');
    await node.matchmaking.quickPlay.pairWaiting();
    expect([await roomOf(node, gone!), await roomOf(node, newcomer!)]).toEqual([undefined, null]);
  });

  it('pauses for a player who aborts three games in an hour, and not for their opponent', async () => {
    const node = await site.node({ limits: true });
    const [quitter, victim] = await guests(node, 2);
    const ways = ['surrender', 'lose', 'pass'];
    for (const way of ways) {
      expect((await node.matchmaking.quickPlay.join(quitter!, 'rps')).ok).toBe(true);
      const table = await site.match(
        node,
        { clock: { initialSeconds: 5, onTimeout: way === 'pass' ? way : 'lose' } },
        [quitter!, victim!],
      );
      if (way === 'surrender') await node.matches.surrender(table.matchId, quitter!);
      await site.leap(10 * MINUTE_MS, node);
      expect((await site.read(node, table)).status).toBe('aborted');
    }

    expect(await node.matchmaking.quickPlay.join(quitter!, 'rps')).toMatchObject({
      code: 'quick-play-paused',
      retryAfterSeconds: 1800,
    });
    expect((await node.matchmaking.quickPlay.join(victim!, 'reversi')).ok).toBe(true);
    await site.leap(HOUR_MS / 2, node);
    expect((await node.matchmaking.quickPlay.join(quitter!, 'rps')).ok).toBe(true);
  });
});

describe('a challenge', () => {
  async function made(node: Runtime) {
    const [from, to] = await guests(node, 2);
    const { name } = await node.users.get(to!);
    const send = async () =>
      value(await node.matchmaking.challenges.make(from!, name, { game: 'reversi' })).challenge.id;
    return { from: from!, to: to!, send, id: await send() };
  }

  it('has one outcome when accepts, a decline and a withdrawal race over two nodes', async () => {
    const [a, b] = [await site.node(), await site.node()];
    for (let round = 0; round < 4; round++) {
      const { from, to, id } = await made(a);
      const accepts = [a.matchmaking.challenges.accept(id, to), b.matchmaking.challenges.accept(id, to)];
      const closes =
        round % 2
          ? [b.matchmaking.challenges.decline(id, to), a.matchmaking.challenges.decline(id, from)]
          : [];
      expect((await Promise.all([...accepts, ...closes])).filter(({ ok }) => ok)).toHaveLength(1);
      expect(await matchesOf(from)).toBe((await Promise.all(accepts)).filter(({ ok }) => ok).length);
    }
  });

  it('stands once however often it is sent, and expires', async () => {
    const node = await site.node();
    const { to, send } = await made(node);
    await Promise.all([send(), send(), send()]);
    const [only, ...others] = await site.db.challenge.findMany({ where: { toId: to } });
    expect([others, await site.db.notification.count({ where: { userId: to } })]).toEqual([[], 1]);

    await site.leap(10 * MINUTE_MS, node);
    expect(await node.matchmaking.challenges.accept(only!.id, to)).toMatchObject({
      code: 'challenge-not-found',
    });
  });
});

it('refuses a challenge to a banned player until the ban is lifted, and keeps none that races the ban', async () => {
  const node = await site.node();
  const [from, to] = [await site.guest(node), await site.member(node)];
  const { name } = await node.users.get(to);
  const send = () => node.matchmaking.challenges.make(from, name, { game: 'rps' });
  await Promise.all([node.accounts.closing.ban(to), send()]);

  expect(await send()).toMatchObject({ code: 'player-banned' });
  expect(await node.matchmaking.challenges.list(from)).toEqual([]);
  await node.moderation.sanctions.unban(null, to);
  value(await send());
});
