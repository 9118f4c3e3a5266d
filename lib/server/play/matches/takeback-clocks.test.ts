import { describe, expect, it } from 'vitest';
import { casual } from '../../../../e2e/support/takebacks';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import { Line } from '../../people/presence/round-trips';

const site = new TestSite();

describe('across a takeback, the clocks', () => {
  it('keep the time spent, lose the increments, and run for the asker, whose flag the sweep sees', async () => {
    const { node, table, post, play, seen } = await casual(site, 'e6f4', {
      clock: { initialSeconds: 10, incrementSeconds: 60, onTimeout: 'lose' },
    });
    await site.pass(5000, node);
    await play('e3');
    await post(0);
    await site.pass(8000, node);
    await node.matches.sweep();
    expect((await seen()).clock.leftMs).toEqual([125_000, 62_000]);
    await post(1);
    await site.pass(1000, node);
    expect((await seen()).clock.leftMs).toEqual([69_000, 62_000]);

    // Back to before the first increment, which is earlier than the sweep's appointment.
    await play('e3f6');
    for (const asker of [1, 1]) for (const seat of [asker, 1 - asker]) await post(seat);
    expect(await seen()).toMatchObject({ toAct: [1], clock: { leftMs: [70_000, 10_000] } });
    await site.pass(10_000, node);
    await node.matches.sweep();
    expect(await site.db.match.findUnique({ where: { id: table.matchId } })).toMatchObject({
      status: 'aborted',
    });
  });

  it('are both full again with days for each move', async () => {
    const { node, post, seen } = await casual(site, 'e6f4e3', { clock: { daysPerMove: 2 } });
    await post(0);
    await site.leap(DAY_MS, node);
    await post(1);
    expect((await seen()).clock.leftMs).toEqual([2 * DAY_MS, 2 * DAY_MS]);
  });

  it('give no second wait for lag, and none is allowed once a player has run out', async () => {
    const { node, table, post, cancel, seen } = await casual(site, 'e6f4', { clock: { initialSeconds: 4 } });
    await post(1);
    await site.pass(4000, node);
    const line = new Line();
    line.measure(site.time - 300, site.time);
    node.roundTrips.use(table.players[0]!, line);
    expect([await post(0), await cancel(0)]).toEqual(['takeback-too-late', 'takeback-too-late']);
    expect((await seen()).outOfTime).toBeNull();
    await site.pass(300, node);
    expect(await seen()).toMatchObject({ outOfTime: 0, takeback: null, takebacks: { mayAsk: [] } });
    expect([await post(0), await post(1)]).toEqual(['takeback-too-late', 'takeback-too-late']);
  });

  it('or a countdown, are not stopped by asking', async () => {
    const { node, table, post, seen } = await casual(site, 'e6f4');
    await site.leap(10 * MINUTE_MS, node);
    value(await node.claims.startCountdown(table.matchId, table.players[1]!));
    await post(0);
    expect((await seen()).countdownMs).toBe(2 * MINUTE_MS);
    await post(1);
    expect((await seen()).countdownMs).toBeNull();
  });
});
