import { describe, expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { FLUSH_MS } from '../../people/presence/presence';

const site = new TestSite();
const hold = holdOn.bind(null, site);

describe('a forfeit', () => {
  const pointsOf = ({ standings }: { standings: { points: number }[] }) =>
    standings.map(({ points }) => points);

  it.each([3, 4, 6])('goes to none of %i when nobody comes', async (size) => {
    const { node, start, direct, runOutClocks } = await hold('round-robin', size, {
      game: 'reversi',
      options: {},
    });
    await site.pass(1, node);
    await start([]);
    for (let run = 0; run < 2 * size && (await direct()).tournament.status === 'running'; run++)
      await runOutClocks();
    const board = await direct();
    expect(board.tournament.status).toBe('finished');
    expect(pointsOf(board)).toEqual(Array(size).fill(0));
  });

  it.each([
    ['only before the match', -1, [0, 0]],
    ['during it, by another node that has yet to say so', 1, [2, 0]],
  ])('to someone who was heard from %s', async (_, offset, points) => {
    const { node, id, ids, start, direct } = await hold('round-robin', 2, {
      game: 'reversi',
      options: {},
      clock: { initialSeconds: 2 },
    });
    const other = await site.node();
    await start([]);
    if (offset < 0) for (const userId of ids) other.presence.touch(userId);
    await site.pass(1, node);
    const [game] = (await direct()).playing;
    if (offset > 0) other.presence.touch(game!.players[1].id);
    await site.pass(2000, node);
    await node.matches.sweep();
    expect(value(await node.tournaments.results(id)).results).toEqual([]);
    expect((await direct()).playing).toHaveLength(1);
    await site.pass(FLUSH_MS, node);
    await other.presence.flush();
    await site.pass(2000, node);
    expect(pointsOf(await direct())).toEqual(points);
  });

  it('is not won against a withdrawal by someone who never comes', async () => {
    const { node, id, ids, start, direct, runOutClocks } = await hold('round-robin', 2);
    await start([]);
    value(await node.tournaments.entries.withdraw(id, ids[0]!));
    expect((await direct()).tournament.status).toBe('running');
    await runOutClocks();
    expect(await direct()).toMatchObject({
      tournament: { status: 'finished' },
      standings: [{ points: 0 }, { points: 0 }],
    });
  });
});
