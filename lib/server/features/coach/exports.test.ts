import { buffer } from 'node:stream/consumers';
import { Readable } from 'node:stream';
import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { FORMATS } from '../../../games/reversi/records/write';
import { PAGE_SIZE } from '../../../protocol/limits';
import { importFile } from '../../platform/threads/import-file';
import type { ExportedFile } from './exports';

const site = new TestSite();

async function imported({ pieces }: ExportedFile) {
  const file = Uint8Array.from(await buffer(Readable.from(pieces)));
  return JSON.parse(new TextDecoder().decode(value(importFile({ file, locale: 'en' }))));
}

it('gives all of a player’s finished games, newest first, in each format', async () => {
  const node = await site.node();
  const players = [await site.guest(node), await site.guest(node)];
  // Each of these two could go on with the other.
  const played = ['f5e5', ...range(PAGE_SIZE + 1).map((n) => (n % 2 ? 'f5f6' : 'e6f4'))];
  for (const moves of played) {
    const table = await site.match(
      node,
      { rated: false, options: { size: moves === 'f5e5' ? 12 : 8 } },
      players,
    );
    await site.play(node, table, moves);
    value(await node.matches.surrender(table.matchId, players[0]!));
    await site.pass(10, node);
  }
  await site.play(node, await site.match(node, {}, players), 'd3c3');

  const { name } = await node.users.get(players[1]!);
  for (const format of FORMATS) {
    const { games, skipped } = await imported(
      value(await node.coach.exports.ofPlayer('192.0.2.1', name, { format })),
    );
    expect([games.map(({ moves }: any) => moves), skipped]).toEqual([
      played.slice(format === 'wthor' ? 1 : 0).reverse(),
      [],
    ]);
  }
});

it('refuses WTHOR for a match that is not over', async () => {
  const node = await site.node();
  const table = await site.match(node);
  await site.play(node, table, 'f5d6');
  expect(await node.coach.exports.ofMatch(table.matchId, 'wthor')).toMatchObject({ code: 'not-for-wthor' });
});

const CUP_ID = 'WinterCup0000000';

it('names a tournament’s game by its event and round', async () => {
  const node = await site.node();
  const table = await site.match(node);
  const [firstId, secondId] = table.players as [string, string];
  const { settings } = await site.db.match.findUniqueOrThrow({ where: { id: table.matchId } });
  await site.db.tournament.create({
    data: {
      id: CUP_ID,
      name: 'Winter cup',
      format: 'round-robin',
      admits: 'both',
      status: 'finished',
      settings: settings as object,
      creatorId: firstId,
      startsAt: new Date(site.time),
      pairings: { create: { round: 3, firstId, secondId, matchId: table.matchId } },
    },
  });
  await site.db.match.update({
    where: { id: table.matchId },
    data: { settings: { ...(settings as object), tournamentId: CUP_ID } },
  });
  const { exports } = (await site.node()).coach;
  expect(await imported(value(await exports.ofMatch(table.matchId, 'ggf')))).toMatchObject({
    games: [{ tags: { Event: 'Winter cup', Round: '3' } }],
  });

  await site.db.tournament.update({ where: { id: CUP_ID }, data: { key: 'secret' } });
  expect(value(await exports.recordOf(table.matchId)).tags).toMatchObject({ Event: 'Rated game' });
  await site.play(node, table, 'e6f4e3f6g5d6e7f5c5');
  const { pages, ...file } = value(await node.tournaments.archive.games(CUP_ID));
  expect(await imported(value(await exports.ofMatches('', file, pages)))).toMatchObject({
    games: [{ tags: { Event: 'Winter cup' } }],
  });
});
