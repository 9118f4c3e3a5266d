import { describe, expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';

const site = new TestSite();
const hold = holdOn.bind(null, site);
const placesTold = (ids: string[]) =>
  site.db.notification.count({ where: { userId: { in: ids }, id: { startsWith: 'placed' } } });

describe('a Swiss', () => {
  it('can be ended in the middle of a round, of which only the games that have ended count', async () => {
    const { node, id, ids, start, direct, play } = await hold('swiss', 5);
    await start();
    const { playing, tournament } = await direct();
    const [counted, late] = playing;
    await play(counted!);
    value(await node.tournaments.controls.end(id, tournament.creator.id));
    await play(late!);
    const board = await direct();
    expect(board).toMatchObject({
      tournament: { status: 'finished' },
      playing: [],
      latest: { results: [{ id: counted!.id }] },
    });
    expect(board.standings.map(({ points, byes, place }) => [points, byes, place].join())).toEqual([
      '2,0,1',
      '0,0,2',
      '0,0,',
      '0,0,',
      '0,0,',
    ]);
    expect(await placesTold(ids)).toBe(2);
  });

  it('that nobody comes to gives no place, not even for its bye', async () => {
    const { node, ids, start, direct, runOutClocks } = await hold('swiss', 3, { restSeconds: 0 });
    await site.pass(1, node);
    await start([]);
    await direct();
    await runOutClocks();
    expect(await direct()).toMatchObject({
      tournament: { status: 'finished' },
      standings: [{ byes: 1, place: null }, { place: null }, { place: null }],
    });
    expect(await placesTold(ids)).toBe(0);
  });
});
