import { expect, it } from 'vitest';
import { runJob, TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { standingsFile } from './standings-file';

const site = new TestSite();

it('leaves cards, trophies, games and a spreadsheet, and counts them for a tournament that had none', async () => {
  const { node, id, ids, start, direct, playOut } = await holdOn(site, 'swiss', 3, {
    rounds: 3,
    restSeconds: 0,
  });
  const { archive } = node.tournaments;
  const names = ['=1+1', '@a, "b"', '-小明'];
  for (const [index, name] of names.entries())
    await site.db.user.update({ where: { id: ids[index] }, data: { name, nameKey: name } });
  await start();
  expect(await playOut()).toEqual([6, 4, 2]);

  const board = await direct();
  const { games, byeRound } = value(await archive.card(id, ids[1]!));
  expect(games.map(({ round }) => round)).toEqual([1, 2, 3].filter((round) => round !== byeRound));
  expect(await archive.card(id, 'nobody')).toMatchObject({ code: 'player-not-found' });
  const trophies = async (readerId: string | null = null) =>
    value(await archive.trophies(names[1]!, readerId)).trophies;
  expect(await trophies()).toMatchObject([{ place: 2, tournament: { id, name: 'Cup', entrants: 3 } }]);
  expect(standingsFile(board).pieces.join('').split('\r\n')).toEqual([
    '\ufeffrank,name,points,tiebreak,wins,ties,losses,byes,withdrawn,cheated',
    "1,'=1+1,6,6,3,0,0,1,0,0",
    `2,"'@a, ""b""",4,8,2,0,1,1,0,0`,
    "3,'-小明,2,10,1,0,2,1,0,0",
    '',
  ]);
  const exported = [];
  for await (const page of value(await archive.games(id)).pages)
    exported.push(...page.map((match) => match.id));
  expect(exported).toEqual(board.latest.results.map(({ matchId }) => matchId).reverse());

  const where = { tournamentId: id };
  await site.db.pairing.updateMany({ where, data: { score: [] } });
  await site.db.entrant.updateMany({ where, data: { scored: 0, place: null } });
  await site.db.notification.deleteMany();
  await site.db.tournament.update({ where: { id }, data: { needsRecount: true } });
  expect(await trophies()).toEqual([]);
  await runJob(node, 'recounting old tournaments');
  expect(await direct()).toEqual(board);
  expect(await site.db.entrant.count({ where: { ...where, scored: 2 } })).toBe(1);
  expect(await site.db.notification.count()).toBe(0);

  await site.db.tournament.update({ where: { id }, data: { key: 'secret' } });
  const seenBy = async (readerId: string | null) => [
    (await trophies(readerId)).length,
    await archive.eventOf(board.tournament.settings, readerId),
  ];
  expect([await seenBy(null), await seenBy(ids[2]!)]).toEqual([
    [0, null],
    [1, { id, name: 'Cup' }],
  ]);
});
