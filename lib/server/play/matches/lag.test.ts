import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fire, FLEET, placeShips, throwHand } from '../../../../e2e/support/fleets';
import { openGateway } from '../../../../e2e/support/test-gateway';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { cellsOf, place } from '../../../../e2e/support/transcripts';

import { PACE_MS } from '../../../protocol/limits';
import { settingsSchema } from '../../../protocol/settings';
import { Roster } from '../../node/cluster/roster';
import { SharedStalls } from '../../node/cluster/shared-stalls';
import { Line } from '../../people/presence/round-trips';
import { newId } from '../../platform/base/ids';

const site = new TestSite();

/** A minute with no increment gains 390 ms of quota a move, starts with 1,170 and holds 2,730. */
async function timed(settings: object = {}) {
  const node = await site.node();
  const table = await site.match(node, {
    game: 'reversi',
    clock: { initialSeconds: 60, onTimeout: 'lose' },
    ...settings,
  });
  const setLag = (ms: number, on = node) => {
    const line = new Line();
    line.measure(site.time - ms, site.time);
    on.roundTrips.use(table.players[0]!, line);
  };
  const leftMs = async (on = node) => (await site.read(on, table)).clock!.leftMs[0];
  const cells = cellsOf('e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8');
  const act = (seat: number, on = node) =>
    on.matches.act(table.matchId, table.players[seat]!, { action: place(cells.shift()!) });
  /** The first seat takes so long over a move, and the second answers at once. Gives what the first was charged. */
  async function charged(ms: number, on = node) {
    const before = await leftMs(on);
    await site.pass(ms, node);
    for (const seat of [0, 1]) value(await act(seat, on));
    return before - (await leftMs(on));
  }
  return { node, table, setLag, leftMs, act, charged };
}

describe('the credit for lag', () => {
  it('is the round trip, and never more than the turn took', async () => {
    const { table, setLag, charged, leftMs } = await timed();
    setLag(300);
    expect([await charged(1300), await charged(300), await charged(100)]).toEqual([1000, 0, 0]);
    const restarted = await site.node();
    expect(await leftMs(restarted)).toBe(59_000);
    expect((await site.read(restarted, table)).lagging).toEqual([0]);
  });

  it('is no more than the quota, which starts at three gains and holds seven', async () => {
    const greedy = await timed();
    greedy.setLag(9000);
    expect([await greedy.charged(5000), await greedy.charged(5000)]).toEqual([5000 - 1170, 5000 - 390]);

    const saver = await timed();
    for (let move = 0; move < 6; move++) await saver.charged(0);
    saver.setLag(9000);
    expect(await saver.charged(5000)).toBe(5000 - 2730);
  });

  it('gains at most a second a move, however long the game', async () => {
    const { setLag, charged } = await timed({ clock: { initialSeconds: 3600 } });
    setLag(9000);
    expect([await charged(5000), await charged(5000)]).toEqual([2000, 4000]);
  });

  it('counts from the start of the turn where both seats act at once', async () => {
    const { node, table, setLag, leftMs } = await timed({ game: 'rps' });
    setLag(300);
    for (const [seat, ms] of [
      [1, 900],
      [0, 100],
    ] as const) {
      await site.pass(ms, node);
      value(
        await node.matches.act(table.matchId, table.players[seat]!, {
          action: { type: 'throw', hand: 'rock' },
        }),
      );
    }
    expect(await leftMs()).toBe(60_000 - 700);
  });

  it.each([
    [299, true],
    [300, false],
  ])(
    'has the flag wait for it, also on a node that never measured: a move %i ms late',
    async (lateMs, isInTime) => {
      const { node, table, setLag, act, charged } = await timed();
      const other = await site.node();
      setLag(300);
      await charged(0);
      await site.leap(60_000 + lateMs, node);
      await other.matches.sweep();
      expect((await site.read(other, table)).status).toBe(isInTime ? 'playing' : 'over');
      expect((await act(0)).ok).toBe(isInTime);
      expect((await site.read(node, table)).clock!.leftMs[0]).toBe(Number(isInTime));
    },
  );

  it('is given only by a node that has measured it', async () => {
    const { setLag, charged } = await timed();
    setLag(300);
    expect(await charged(1000)).toBe(700);
    expect(await charged(1000, await site.node())).toBe(1000);
  });

  describe('where both seats act at once', () => {
    async function throwing() {
      const game = await timed({ game: 'rps' });
      const { node, table } = game;
      const throwBy = (seat: number) =>
        node.matches.act(table.matchId, table.players[seat]!, { action: throwHand('rock') });
      return { ...game, throwBy, read: () => site.read(node, table) };
    }

    it('lets no seat act in the other’s wait', async () => {
      const { node, setLag, throwBy, read } = await throwing();
      for (const seat of [0, 1]) value(await throwBy(seat));
      setLag(300);
      await site.leap(60_000, node);
      expect((await throwBy(1)).ok).toBe(false);
      expect((await read()).result).toEqual({ winner: null, reason: 'tie' });
    });

    it.each([
      [299, true],
      [300, false],
    ])('does not start a wait anew when the other acts: %i ms late', async (lateMs, isInTime) => {
      const { node, setLag, throwBy, read } = await throwing();
      value(await throwBy(1));
      await site.pass(1000, node);
      value(await throwBy(0));
      setLag(300);
      await site.leap(59_200, node);
      value(await throwBy(1));
      expect((await read()).clock!.leftMs).toEqual([0, 800]);
      await site.pass(lateMs - 200, node);
      expect((await throwBy(0)).ok).toBe(isInTime);
    });
  });

  it('is measured on a socket from its first moment, and without one by an echo', async () => {
    const { node, table, charged } = await timed();
    const client = await (await openGateway(node))('192.0.2.1', '/app/parlor', { autoPong: false });
    site.time += 300;
    client.socket.pong();
    await client.subscribeAs({ id: newId(), userId: table.players[0]! });
    await charged(0);
    expect(await charged(1000)).toBe(700);

    const byRest = await timed();
    for (const ms of [200, 5000, 220]) byRest.node.roundTrips.echo(byRest.table.players[0]!, site.time - ms);
    expect(await byRest.charged(1000)).toBe(780);
  });
});

describe('a stall', () => {
  it.each([
    [100, 100],
    [101, 0],
    [1500, 0],
  ])('of %i ms, with a move on its way, costs %i', async (ms, cost) => {
    const { node, charged } = await timed();
    node.uptime.stalls.beat(site.time);
    expect(await charged(ms)).toBe(cost);
  });

  it('of the database, between a move and its push, is not charged to the next player', async () => {
    const { node, table, act } = await timed();
    const grouped = site.db.$statements.grouped.bind(site.db.$statements);
    vi.spyOn(site.db.$statements, 'grouped').mockImplementationOnce((compose) =>
      grouped(compose).finally(() => (site.time += 800)),
    );
    value(await act(0));
    expect((await site.read(node, table)).clock!.leftMs).toEqual([60_000, 60_000]);
  });

  it.each(['wakes', 'has died'])(
    'of a node that %s keeps another from calling the flag until that is known',
    async (fate) => {
      const {
        node: stalled,
        table,
        act,
        charged,
      } = await timed({ clock: { initialSeconds: 1, onTimeout: 'lose' } });
      const other = await site.node();
      const rosters = [stalled, other].map((node) => new Roster(node, 'site'));
      const [shared] = [stalled, other].map((node, index) => new SharedStalls(node, rosters[index]!));
      for (const roster of [...rosters, ...rosters]) await roster.renew();
      onTestFinished(async () => void (await site.db.node.deleteMany()));
      await charged(0);
      stalled.uptime.stalls.beat(site.time);

      await site.pass(1500, other);
      const asking = vi.spyOn(rosters[1]!, 'hasSilent');
      const reading = site.read(other, table);
      await expect.poll(() => asking.mock.calls.length).toBeGreaterThan(1);
      if (fate === 'wakes') await rosters[0]!.renew(await shared!.report());
      else await site.pass(4000, other);

      expect((await reading).status).toBe(fate === 'wakes' ? 'playing' : 'over');
      expect((await act(0)).ok).toBe(fate === 'wakes');
    },
  );
});

it('stops a player’s clock for as long as the browser shows the built-in opponent’s steps', async () => {
  const answers = [placeShips(FLEET), ...['a1', 'b1', 'j10'].map(fire)];
  const node = await site.node({ ponder: async () => ({ type: 'action', action: answers.shift()! }) });
  const userId = await site.guest(node);
  const settings = {
    game: 'battleship',
    ai: 1,
    first: 'owner',
    options: { shootAgain: true },
    clock: { initialSeconds: 60 },
  };
  const room = value(await node.rooms.create(userId, settingsSchema.parse(settings)));
  const matchId = value(await node.rooms.ready(room.id, userId, { ready: true })).current.matchId!;
  const read = async () => value(await node.matches.get(matchId, userId));
  await expect.poll(async () => (await read()).seq).toBe(1);
  for (const action of [placeShips(FLEET), fire('j10')])
    value(await node.matches.act(matchId, userId, { action }));
  await expect.poll(async () => (await read()).seq).toBe(6);

  expect((await read()).clock).toEqual({ leftMs: [60_000, 60_000], pausedMs: 3 * PACE_MS });
  await site.pass(3 * PACE_MS + 250, node);
  expect((await read()).clock).toEqual({ leftMs: [59_750, 60_000], pausedMs: 0 });
});
