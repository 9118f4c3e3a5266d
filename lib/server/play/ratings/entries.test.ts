import { expect, it } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import type { Runtime } from '../../node/wiring/runtime';

const site = new TestSite();

async function begin(node: Runtime, players: string[]) {
  const table = await site.match(node, {}, players);
  await site.play(node, table, 'e6f4');
  return () => node.matches.surrender(table.matchId, players[1]!).then(value);
}

async function winnerOf(node: Runtime, wins: number) {
  const id = await site.guest(node);
  for (let count = 0; count < wins; count++) await (await begin(node, [id, await site.guest(node)]))();
  const subject = async () => ({ name: (await node.users.get(id)).name, game: 'reversi' });
  const ratings = async (cursor?: number) => value(await node.profiles.ratings(await subject(), cursor));
  return { id, subject, ratings, register: () => site.member(node, { guestId: id }) };
}

async function expectUnbroken(userId: string) {
  const ledger = await site.db.ratingChange.findMany({ where: { userId }, orderBy: { number: 'asc' } });
  const { elo, games, adjustments } = await site.db.rating.findFirstOrThrow({ where: { userId } });
  expect([...ledger.map(({ before }) => before), elo]).toEqual([1500, ...ledger.map(({ after }) => after)]);
  expect(ledger.at(-1)!.number).toBe(games + adjustments);
}

it('carries 50 of a guest’s points into an account, by an entry that pages and charts with the matches', async () => {
  const node = await site.node();
  const { id, subject, ratings, register } = await winnerOf(node, 31);
  const { elo: won } = await ratings();
  expect(won).toBeGreaterThan(1750);
  await register();
  const adjustment = { reason: 'registration', games: 31, before: won, after: 1550 };
  expect(await ratings()).toMatchObject({ elo: 1550, games: 31, adjustments: [adjustment] });
  expect(value(await node.profiles.chart(await subject())).points.at(-1)).toEqual({ games: 31, elo: 1550 });

  const lost = await (await begin(node, [await site.member(node), id]))();
  expect(lost.current().ratings).toEqual([
    { before: 1500, after: 1523 },
    { before: 1550, after: 1539 },
  ]);
  const first = await ratings();
  const rest = await ratings(Number(first.next));
  expect([first.changes.length, first.adjustments, rest.changes.length, rest.adjustments, rest.next]).toEqual(
    [30, [adjustment], 2, [], null],
  );
  expect(value(await node.profiles.chart(await subject()))).toMatchObject({
    points: { length: 33, 32: { games: 32, elo: 1539 } },
    adjustments: [adjustment],
  });
  let text = '';
  for await (const piece of node.accounts.export(id)) text += piece;
  expect(JSON.parse(text).adjustments).toEqual([
    { game: 'reversi', reason: 'registration', before: won, after: 1550 },
  ]);
  await expectUnbroken(id);
});

it('leaves a small gain alone, and does not cap what an account wins', async () => {
  const node = await site.node();
  const { id, ratings, register } = await winnerOf(node, 2);
  await register();
  for (let count = 0; count < 3; count++) await (await begin(node, [id, await site.member(node)]))();
  expect(await ratings()).toMatchObject({ elo: 1590, adjustments: [] });
});

it('caps the matches that were begun as a guest too, and counts none of their players as registered', async () => {
  const node = await site.node();
  const { id, ratings, register } = await winnerOf(node, 0);
  const others = await Promise.all(range(5).map(() => site.guest(node)));
  const endings = await Promise.all(others.map((other) => begin(node, [id, other])));
  await register();
  for (const guestId of others) await site.member(node, { guestId });
  for (const end of endings) await end();

  expect(await ratings()).toMatchObject({ elo: 1550, games: 5, adjustments: { length: 3 } });
  const rows = await site.db.rating.findMany({ where: { userId: { in: [id, ...others] } } });
  expect(rows).toMatchObject(Array(6).fill({ rivals: [], rankedWins: 0, board: null }));
  await expectUnbroken(id);
});

it('keeps the ledger unbroken when matches end on another node during the registration', async () => {
  const [node, other] = [await site.node(), await site.node()];
  const { id, ratings, register } = await winnerOf(node, 4);
  const endings = await Promise.all(range(12).map(async () => begin(other, [id, await site.guest(node)])));
  await Promise.all([register(), ...endings.map((end) => end())]);
  expect(await ratings()).toMatchObject({ elo: 1550, games: 16 });
  await expectUnbroken(id);
});
