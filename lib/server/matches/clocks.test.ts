import { describe, expect, it } from 'vitest';
import { TestSite, value } from '../../../e2e/support/test-site';
import { place } from '../../../e2e/support/transcripts';

const site = new TestSite();

async function timedMatch(initialSeconds: number, onTimeout = 'lose') {
  const node = await site.node();
  const table = await site.match(node, { clock: { initialSeconds, onTimeout } });
  await site.play(node, table, 'e6f4');
  const stored = () => site.db.match.findUniqueOrThrow({ where: { id: table.matchId } });
  return { node, table, stored };
}

it.each([
  [-1, 'ok', null],
  [0, 'match-over', { winner: 1, reason: 'timeout' }],
  [1, 'match-over', { winner: 1, reason: 'timeout' }],
])(
  'judges a move %i ms from the deadline by its arrival, with the sweep racing it',
  async (offset, code, result) => {
    const { node, table } = await timedMatch(5);
    await site.pass(5000 + offset, node);
    const move = node.matches.act(table.matchId, table.players[0]!, { action: place('e3') });
    site.time += 5;
    const [moved] = await Promise.all([move, node.sweep()]);

    expect(moved.ok ? 'ok' : moved.code).toBe(code);
    expect((await site.read(node, table)).result).toEqual(result);
  },
);

describe('the sweep', () => {
  it('ends a match that nobody watches, through both players’ timeouts', async () => {
    const { node, stored } = await timedMatch(5, 'pass');
    const other = await site.node();
    await site.pass(9999, other);
    await other.sweep();
    expect(await stored()).toMatchObject({ status: 'playing' });

    await site.pass(1, node);
    await node.sweep();
    expect(await stored()).toMatchObject({ status: 'over', winner: 1, reason: 'timeout', checkAt: null });
  });

  it('moves its own appointment on, which a move never does', async () => {
    const { node, table, stored } = await timedMatch(10);
    const started = site.time;
    await site.pass(6000, node);
    await site.play(node, table, 'e3');
    expect((await stored()).checkAt).toEqual(new Date(started + 10_000));

    await site.pass(4000, node);
    await node.sweep();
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
    await node.sweep();
    expect(await stored()).toMatchObject({ status: 'over' });
  });
});

describe('an outage', () => {
  it('is stored once, costs nobody time, and leaves ten seconds to reconnect', async () => {
    const { node, table } = await timedMatch(30);
    await site.pass(4000, node);
    const from = new Date(site.time);
    site.time += 3_600_000;
    const [restarted] = await Promise.all([site.node(), site.node(), site.node()]);
    await restarted.sweep();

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

  it('does not undo a timeout that fell before it', async () => {
    const { node, table } = await timedMatch(1);
    await site.pass(1000, node);
    site.time += 60_000;
    expect((await site.read(await site.node(), table)).result).toEqual({ winner: 1, reason: 'timeout' });
  });
});
