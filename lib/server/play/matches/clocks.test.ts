import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { MID_GAME } from '../../../../e2e/support/fleets';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { place } from '../../../../e2e/support/transcripts';
import { GAME_NAMES } from '../../../games/registry';
import { DAY_MS, HOUR_MS } from '../../../match/durations';

const site = new TestSite();

async function timedMatch(initialSeconds: number, onTimeout = 'lose') {
  const node = await site.node();
  const table = await site.match(node, { clock: { initialSeconds, onTimeout } });
  await site.play(node, table, 'e6f4');
  const stored = () => site.db.match.findUniqueOrThrow({ where: { id: table.matchId } });
  return { node, table, stored };
}

describe.each(GAME_NAMES)('in %s', (game) => {
  it.each([
    [-1, 'ok', null],
    [0, 'match-over', { winner: 1, reason: 'timeout' }],
    [1, 'match-over', { winner: 1, reason: 'timeout' }],
  ])(
    'a move %i ms from the deadline is judged by its arrival, with the sweep racing it',
    async (offset, code, result) => {
      const node = await site.node();
      const table = await site.match(node, {
        game,
        clock: { initialSeconds: 4, incrementSeconds: 1, onTimeout: 'lose' },
      });
      const act = (seat: number, action: object) =>
        node.matches.act(table.matchId, table.players[seat]!, { action });
      const { opening, next } = MID_GAME[game];
      for (const [seat, action] of opening) value(await act(seat, action));
      // Where both are to act, only seat 0 is to be late.
      if ((await site.read(node, table)).toAct.includes(1)) value(await act(1, next[0]!));

      await site.pass(5000 + offset, node);
      const move = act(0, next[0]!);
      site.time += 5;
      const [moved] = await Promise.all([move, node.matches.sweep()]);
      expect(moved.ok ? 'ok' : moved.code).toBe(code);
      expect((await site.read(node, table)).result).toEqual(result);
    },
  );
});

describe('the sweep', () => {
  it('ends a match that nobody watches, through both players’ timeouts', async () => {
    const { node, stored } = await timedMatch(5, 'pass');
    const other = await site.node();
    await site.pass(9999, other);
    await other.matches.sweep();
    expect(await stored()).toMatchObject({ status: 'playing' });

    await site.pass(1, node);
    await node.matches.sweep();
    expect(await stored()).toMatchObject({ status: 'over', winner: 1, reason: 'timeout', checkAt: null });
  });

  it('moves its own appointment on, which a move never does', async () => {
    const { node, table, stored } = await timedMatch(10);
    const started = site.time;
    await site.pass(6000, node);
    await site.play(node, table, 'e3');
    expect((await stored()).checkAt).toEqual(new Date(started + 10_000));

    await site.pass(4000, node);
    await node.matches.sweep();
    expect((await stored()).checkAt).toEqual(new Date(started + 14_000));
  });

  it('is not held up by a match whose log cannot be read', async () => {
    const broken = await timedMatch(1);
    const { stored } = await timedMatch(2);
    await site.db.step.updateMany({
      where: { matchId: broken.table.matchId, seq: 1 },
      data: { action: place('a1') },
    });
    const node = await site.node();
    await site.pass(2000, node);
    await node.matches.sweep();
    expect(await stored()).toMatchObject({ status: 'over' });
  });
});

it('aborts a match at once when a player runs out before moving, and holds it against them', async () => {
  const node = await site.node();
  const table = await site.match(node, { clock: { initialSeconds: 5 } });
  await site.play(node, table, 'e6');
  await site.pass(5000, node);
  await node.matches.sweep();
  expect(await site.db.match.findUnique({ where: { id: table.matchId } })).toMatchObject({
    status: 'aborted',
    abortedById: table.players[1],
  });
});

describe.each(GAME_NAMES)('with days for each move, %s', (game) => {
  it('is lost at the end of the last day, unwatched and over a restart, with ratings and notifications', async () => {
    const node = await site.node();
    const table = await site.match(node, { game, clock: { daysPerMove: 2 } });
    const act = async (seat: number, action: object) =>
      value(await node.matches.act(table.matchId, table.players[seat]!, { action }));
    const stored = () => site.db.match.findUniqueOrThrow({ where: { id: table.matchId } });
    const { opening, next } = MID_GAME[game];
    await site.leap(DAY_MS, node);
    for (const [seat, action] of opening) await act(seat, action);
    if ((await site.read(node, table)).toAct.includes(1)) await act(1, next[0]!);
    const dueAt = site.time + 2 * DAY_MS;

    await site.leap(2 * DAY_MS - 1, node);
    const restarted = await site.node();
    await restarted.matches.sweep();
    expect(await stored()).toMatchObject({ status: 'playing' });

    await site.leap(HOUR_MS, restarted);
    await restarted.matches.sweep();
    expect(await stored()).toMatchObject({
      winner: 1,
      reason: 'timeout',
      endedAt: new Date(dueAt),
      checkAt: null,
    });
    expect(await site.read(node, table)).toMatchObject({
      clock: { leftMs: [0, 2 * DAY_MS] },
      ratings: [{ after: 1480 }, { after: 1520 }],
    });
    for (const [seat, outcome] of ['lost', 'won'].entries()) {
      const where = { userId: table.players[seat], id: `ended-${table.matchId}` };
      expect(await site.db.notification.findFirst({ where })).toMatchObject({ facts: { outcome } });
    }
  });
});

describe('an outage', () => {
  it('is stored once, costs nobody time, and leaves ten seconds to reconnect', async () => {
    const { node, table } = await timedMatch(30);
    await site.pass(4000, node);
    const from = new Date(site.time);
    site.time += 3_600_000;
    const [restarted] = await Promise.all([site.node(), site.node(), site.node()]);
    await restarted.matches.sweep();

    expect(await site.db.outage.count({ where: { from: { gte: from } } })).toBe(1);
    expect((await site.read(restarted, table)).clock).toEqual({ leftMs: [26_000, 30_000], pausedMs: 10_000 });
    await site.pass(12_000, restarted);
    await site.play(restarted, table, 'e3');
    expect((await site.read(await site.node(), table)).clock).toEqual({
      leftMs: [24_000, 30_000],
      pausedMs: 0,
    });
  });

  it('is noticed by a command that reaches a node before its next pulse, as when a laptop wakes', async () => {
    const { node, table } = await timedMatch(5);
    site.time += 60_000;
    const moved = value(await node.matches.act(table.matchId, table.players[0]!, { action: place('e3') }));
    expect(moved.current().clock?.leftMs).toEqual([5000, 5000]);
  });

  it('includes a restart of under three seconds', async () => {
    const { table } = await timedMatch(2);
    site.time += 2500;
    expect(await site.read(await site.node(), table)).toMatchObject({
      status: 'playing',
      clock: { leftMs: [2000, 2000] },
    });
  });

  it('is not seen by a node that joins just as another’s pulse is due', async () => {
    const { table } = await timedMatch(5);
    site.time += 1050;
    expect((await site.read(await site.node(), table)).clock).toMatchObject({ pausedMs: 0 });
  });

  it('that has only just begun lets no clock run out, though nobody knows of it yet', async () => {
    const { table } = await timedMatch(2);
    let hang = Promise.resolve();
    let wake!: () => void;
    const db = site.db.$extends({
      query: { $allOperations: async ({ query, args }) => (await hang, query(args)) },
    });
    const node = await site.node({ db: db as any });
    await site.read(node, table);

    hang = new Promise((resolve) => (wake = resolve));
    site.time += 2500;
    const reading = site.read(node, table);
    await setImmediate();
    site.time += 60_000;
    wake();
    expect(await reading).toMatchObject({ status: 'playing', clock: { leftMs: [2000, 2000] } });
  });

  it('includes a blip of the database of under three seconds', async () => {
    const { node, table } = await timedMatch(2);
    await site.db.$executeRaw`ALTER TABLE "Pulse" ADD CONSTRAINT blip CHECK (false) NOT VALID`;
    await expect(site.pass(1000, node)).rejects.toThrow(/blip/);
    await site.db.$executeRaw`ALTER TABLE "Pulse" DROP CONSTRAINT blip`;
    site.time += 1000;
    expect((await site.read(node, table)).clock?.leftMs).toEqual([2000, 2000]);
  });

  it('does not undo a timeout that fell before it', async () => {
    const { node, table } = await timedMatch(1);
    await site.pass(1000, node);
    site.time += 60_000;
    expect((await site.read(await site.node(), table)).result).toEqual({ winner: 1, reason: 'timeout' });
  });
});

it('gives every move its own seconds, saves none, and ends the match with the first that is late', async () => {
  const node = await site.node();
  const table = await site.match(node, { clock: { secondsPerMove: 2 } });
  for (const [turn, cell] of ['e6', 'f4', 'c3'].entries()) {
    await site.pass(turn === 2 ? 100 : 1900, node);
    value(await node.matches.act(table.matchId, table.players[turn % 2]!, { action: place(cell) }));
  }
  expect(await site.read(node, table)).toMatchObject({
    clock: { leftMs: [2000, 2000] },
    settings: { clock: { initialSeconds: 2, incrementSeconds: 0, onTimeout: 'lose', secondsPerMove: 2 } },
  });
  await site.pass(2000, node);
  expect((await site.read(node, table)).result).toEqual({ winner: 0, reason: 'timeout' });
});

it('gives each seat time to arrive, or to place a fleet, before its seconds for each move begin', async () => {
  const node = await site.node();
  const clock = { secondsPerMove: 2 };
  const fleets = await site.match(node, { game: 'battleship', clock });
  expect(await site.read(node, fleets)).toMatchObject({ clock: { leftMs: [90_000, 90_000] } });
  const table = await site.match(node, { clock });
  const { checkAt } = await site.db.match.findUniqueOrThrow({ where: { id: table.matchId } });
  expect(checkAt).toEqual(new Date(site.time + 2000));
  for (const cell of ['e6', 'f4']) {
    await site.leap(29_999, node);
    await site.play(node, table, cell);
  }
  expect(await site.read(node, table)).toMatchObject({ status: 'playing', clock: { leftMs: [2000, 2000] } });
});
