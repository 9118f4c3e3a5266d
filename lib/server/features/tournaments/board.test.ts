import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';

const site = new TestSite();

it('is built once for each change, and shows each at once on a node that was not told', async () => {
  const { node, id, ids, enter, start, direct, play } = await holdOn(site, 'arena', 2);
  const other = await site.node();
  const board = async () => value(await other.tournaments.board(id));
  const first = await board();
  node.presence.touch(ids[0]!);
  await node.presence.flush();
  expect(await board()).toBe(first);

  const late = await enter();
  expect((await board()).standings).toHaveLength(3);
  value(await node.tournaments.entries.withdraw(id, late));
  expect(await board()).toEqual(first);
  await site.db.user.update({ where: { id: ids[0] }, data: { name: 'Renamed' } });
  expect((await board()).standings.map(({ player }) => player.name)).toContain('Renamed');

  await start();
  expect((await board()).tournament.status).toBe('running');
  const [game] = (await direct()).playing;
  expect((await board()).playing).toEqual([game]);
  await play(game!);
  const { playing } = await direct();
  const latest = value(await node.tournaments.results(id));
  expect(latest.results).toMatchObject([{ id: game!.id, roomId: null }]);
  expect(await board()).toMatchObject({ playing, latest, standings: [{ wins: 1 }, { losses: 1 }] });
});
