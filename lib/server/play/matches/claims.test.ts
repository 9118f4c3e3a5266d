import { describe, expect, it } from 'vitest';
import { throwHand } from '../../../../e2e/support/fleets';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';

const site = new TestSite();
const CLOCK = { clock: { initialSeconds: 3600 } };
const ABANDONED = { winner: 1, reason: 'abandoned' };

/** Seat 0 is on turn, and seat 1 waits. */
async function waiting(settings: object = {}) {
  const node = await site.node();
  const table = await site.match(node, settings);
  await site.play(node, table, 'e6f4');
  const [slow, waiter] = table.players as [string, string];
  const code = (result: { ok: boolean; code?: string }) => result.code ?? 'ok';
  return {
    node,
    table,
    slow,
    claim: async (on = node, by = waiter) => code(await on.claims.claim(table.matchId, by)),
    countdown: async (on = node) => code(await on.claims.startCountdown(table.matchId, waiter)),
    offer: async (on = node) => value(await on.claims.read(table.matchId, waiter)).claim,
    stored: () => site.db.match.findUniqueOrThrow({ where: { id: table.matchId } }),
  };
}

async function hear(node: Runtime, userId: string) {
  node.presence.touch(userId);
  await node.presence.flush();
}

describe('an opponent who has gone', () => {
  it('has still won against a player who ran out of time first, even by leaving', async () => {
    const { node, table, slow, claim } = await waiting({ clock: { initialSeconds: 300 } });
    await site.leap(5 * MINUTE_MS, node);
    await node.matches.sweep();
    await site.leap(2 * MINUTE_MS, node);
    expect(await claim(node, slow)).toBe('no-claim');
    value(await node.rooms.leave(table.roomId, table.players[1]!));
    expect((await site.read(node, table)).result).toEqual({ winner: 1, reason: 'timeout' });
  });

  it('gains no time by a request for a takeback', async () => {
    const { node, table, claim } = await waiting({ ...CLOCK, rated: false });
    await site.leap(MINUTE_MS - 1, node);
    value(await node.matches.takeBack(table.matchId, table.players[1]!));
    await site.leap(1, node);
    expect(await claim()).toBe('ok');
  });

  it.each([
    ['a minute with a clock', CLOCK, MINUTE_MS],
    ['two minutes without', {}, 2 * MINUTE_MS],
  ])('can be claimed against after %s', async (_, settings, ms) => {
    const { node, table, slow, claim, offer } = await waiting(settings);
    await site.leap(ms - 1, node);
    expect(await offer()).toMatchObject({ isAway: true, claimInMs: 1 });
    expect(await claim()).toBe('too-early');

    await site.leap(1, node);
    expect([await claim(node, slow), await claim(node, await site.guest(node)), await claim()]).toEqual([
      'no-claim',
      'not-a-player',
      'ok',
    ]);
    expect(await site.read(await site.node(), table)).toMatchObject({
      result: ABANDONED,
      ratings: [{ after: 1480 }, { after: 1520 }],
    });
  });

  it('is there while either of two tabs is, on whichever node', async () => {
    const { node, slow, claim, offer } = await waiting(CLOCK);
    const other = await site.node();
    await hear(node, slow);
    for (let ping = 0; ping < 12; ping++) {
      await site.leap(10_000, node);
      await hear(other, slow);
    }
    expect(await offer()).toMatchObject({ isAway: false, claimInMs: MINUTE_MS });

    await site.leap(MINUTE_MS, node);
    node.presence.touch(slow);
    expect(await claim()).toBe('too-early');
    await node.presence.flush();
    await site.leap(MINUTE_MS, node);
    expect(await claim()).toBe('ok');
  });

  it('is not charged with a restart', async () => {
    const { node, slow, claim, offer } = await waiting(CLOCK);
    await hear(node, slow);
    await site.leap(20_000, node);
    site.time += DAY_MS;
    const restarted = await site.node();
    expect([await claim(restarted), (await offer(restarted)).claimInMs]).toEqual(['too-early', 50_000]);
  });

  it('in a round of throws can be claimed against a minute after you have thrown', async () => {
    const node = await site.node();
    const { matchId, players } = await site.match(node, { game: 'rps', ...CLOCK });
    for (const player of players) await node.matches.act(matchId, player, { action: throwHand('rock') });
    await site.leap(MINUTE_MS, node);
    expect(await node.claims.claim(matchId, players[1]!)).toMatchObject({ code: 'no-claim' });
    await node.matches.act(matchId, players[1]!, { action: throwHand('rock') });
    expect(await node.claims.claim(matchId, players[1]!)).toMatchObject({ code: 'too-early' });
    await site.leap(MINUTE_MS, node);
    expect(value(await node.claims.claim(matchId, players[1]!)).match.result).toEqual(ABANDONED);
  });
});

describe('an opponent who is there and will not move', () => {
  it('loses two minutes after a countdown, which outlasts a restart', async () => {
    const { node, table, slow, claim, countdown, stored } = await waiting();
    await site.leap(10 * MINUTE_MS - 1, node);
    expect(await countdown()).toBe('too-early');
    await site.leap(1, node);
    await hear(node, slow);
    expect([await claim(), await countdown(), await countdown()]).toEqual(['too-early', 'ok', 'no-claim']);

    await site.leap(MINUTE_MS, node);
    site.time += DAY_MS;
    const restarted = await site.node();
    await restarted.matches.sweep();
    expect((await site.read(restarted, table)).countdownMs).toBe(70_000);
    await site.leap(69_999, restarted);
    await restarted.matches.sweep();
    expect((await stored()).status).toBe('playing');
    await site.leap(1, restarted);
    await restarted.matches.sweep();
    expect(await stored()).toMatchObject(ABANDONED);
  });

  it('ends the countdown by moving, and the next turn has its own ten minutes', async () => {
    const { node, table, countdown } = await waiting();
    await site.leap(10 * MINUTE_MS, node);
    await countdown();
    await site.play(node, table, 'e3f6');
    await site.leap(9 * MINUTE_MS, node);
    await node.matches.sweep();
    expect(await site.read(node, table)).toMatchObject({ status: 'playing', countdownMs: null });
    expect(await countdown()).toBe('too-early');
  });

  it('loses by itself after seven days', async () => {
    const { node, stored } = await waiting();
    await site.leap(7 * DAY_MS - 1, node);
    await node.matches.sweep();
    expect((await stored()).status).toBe('playing');
    await site.leap(1, node);
    await node.matches.sweep();
    expect(await stored()).toMatchObject(ABANDONED);
  });

  it('has only the clock against them when there is one', async () => {
    const { node, countdown } = await waiting(CLOCK);
    await site.leap(30 * MINUTE_MS, node);
    expect(await countdown()).toBe('no-claim');
  });
});

it('with days for each move, refills the clock at every move and allows no claim', async () => {
  const { node, table, claim, stored } = await waiting({ clock: { daysPerMove: 14 } });
  await site.leap(13 * DAY_MS, node);
  expect(await claim()).toBe('no-claim');
  await site.play(node, table, 'e3');
  expect((await site.read(node, table)).clock?.leftMs).toEqual([14 * DAY_MS, 14 * DAY_MS]);
  await site.leap(14 * DAY_MS, node);
  await node.matches.sweep();
  expect(await stored()).toMatchObject({ winner: 0, reason: 'timeout' });
});

it.each([
  ['the built-in opponent', { ai: 1 as const }],
  ['a classic player', { classic: true as const }],
])('allows no claim against %s', async (_, extra) => {
  const node = await site.node({ ponder: () => new Promise(() => undefined) });
  const [owner, visitor] = [await site.guest(node), await site.guest(node)].map((id) => ({
    id,
    name: id,
    ready: false,
    elo: 1500,
  }));
  const settings = { ...settingsSchema.parse({ game: 'reversi', first: 'visitor' }), ...extra };
  const room = await node.rooms.openAndStart(
    owner!.id,
    settings,
    { owner: owner!, visitor: visitor! },
    async () => true,
  );
  await site.leap(DAY_MS, node);
  for (const attempt of ['claim', 'startCountdown'] as const) {
    expect(await node.claims[attempt](room!.matchId!, owner!.id)).toMatchObject({ code: 'no-claim' });
  }
});
