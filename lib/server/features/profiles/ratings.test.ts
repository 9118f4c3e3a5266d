import { beforeAll, describe, expect, it } from 'vitest';
import { cellsOfFleet, fire, FLEET, placeShips, throwHand } from '../../../../e2e/support/fleets';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { place } from '../../../../e2e/support/transcripts';
import { DAY_MS } from '../../../match/durations';
import { leaderboardQuerySchema } from '../../../protocol/players';
import type { Runtime } from '../../node/wiring/runtime';
import { listPastMatches } from '../../play/match-state/past-matches';

const site = new TestSite();
let node: Runtime;
beforeAll(async () => void (node = await site.node({ limits: true })));

const some = <T>(count: number, make: () => Promise<T>) => Promise.all(Array.from({ length: count }, make));
const boardOf = async (query: object, userId: string | null = null, game = 'reversi') =>
  value(await node.profiles.leaderboard(game, leaderboardQuerySchema.parse(query), userId));

async function begin(players: string[], settings = {}) {
  const table = await site.match(node, settings, players);
  await site.play(node, table, 'e6f4');
  return table;
}

async function beat(winner: string, loser: string, settings = {}) {
  const { matchId } = await begin([winner, loser], settings);
  return value(await node.matches.surrender(matchId, loser)).current();
}

describe('what is at stake', () => {
  it('is only the guest’s rating against a registered player, here and after a restart', async () => {
    const match = await beat(await site.member(node), await site.guest(node));
    const expected = {
      rated: true,
      unrated: ['guest', null],
      ratings: [null, { before: 1500, after: 1480 }],
    };
    expect(match).toMatchObject(expected);
    expect(value(await (await site.node()).matches.get(match.id, null))).toMatchObject(expected);
    expect(await site.db.rating.findFirst({ where: { userId: match.players[0].id } })).toMatchObject({
      elo: 1500,
      games: 0,
      wins: 1,
      rankedWins: 0,
      rivals: [],
    });
  });

  it('is nothing after ten matches of a pair in a day, even if all start at once on two nodes', async () => {
    const pair = await some(2, () => site.member(node));
    const aborted = await site.match(node, {}, pair);
    expect(value(await node.matches.surrender(aborted.matchId, pair[0]!)).current().unrated).toEqual([
      'aborted',
      'aborted',
    ]);
    expect((await beat(pair[0]!, pair[1]!, { rated: false })).unrated).toEqual(['casual', 'casual']);

    const nodes = [node, await site.node({ limits: true })];
    const tables = await Promise.all(
      Array.from({ length: 12 }, (_, index) => site.match(nodes[index % 2]!, { first: 'random' }, pair)),
    );
    const reasons = await Promise.all(
      tables.map(async (table) => (await site.read(node, table)).unrated.join()),
    );
    expect(reasons.sort()).toEqual([...Array(10).fill(','), ...Array(2).fill('pair-limit,pair-limit')]);
    expect(await beat(pair[1]!, pair[0]!)).toMatchObject({ rated: false, ratings: null });

    await site.leap(DAY_MS, node);
    expect((await beat(pair[1]!, pair[0]!)).rated).toBe(true);
  });
});

it('keeps an unbroken ledger when ten matches of one player end at once on two nodes', async () => {
  const [player, other] = [await site.member(node), await site.node()];
  const tables = await some(10, async () => begin([player, await site.member(node)]));
  await Promise.all(
    tables.map(({ matchId, players }, index) =>
      (index % 2 ? node : other).matches.surrender(matchId, players[Number(index % 3 > 0)]!),
    ),
  );

  const ledger = await site.db.ratingChange.findMany({
    where: { userId: player },
    orderBy: { number: 'asc' },
  });
  expect(ledger.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(ledger.map(({ before }) => before)).toEqual([
    1500,
    ...ledger.slice(0, -1).map(({ after }) => after),
  ]);
  expect(await site.db.rating.findFirst({ where: { userId: player } })).toMatchObject({
    elo: ledger.at(-1)!.after,
    games: 10,
    wins: 6,
    losses: 4,
    board: 'member',
  });
});

describe('a leaderboard', () => {
  it('takes five different registered opponents and an account, and no ban', async () => {
    const player = await site.guest(node);
    const standing = async () => (await boardOf({}, player)).you;
    const rivals = await some(5, () => site.member(node));
    for (const loser of [await site.guest(node), rivals[0]!, ...rivals.slice(0, 4)])
      await beat(player, loser);
    expect(await standing()).toEqual({ rank: null, isRegistered: false, rivalsNeeded: 1 });
    await beat(player, rivals[4]!);
    expect(await standing()).toEqual({ rank: null, isRegistered: false, rivalsNeeded: 0 });

    await site.member(node, { guestId: player, bot: true });
    expect(await standing()).toEqual({ rank: 1, isRegistered: true, rivalsNeeded: 0 });
    expect((await boardOf({ kind: 'bot', by: 'wins' })).entries).toMatchObject([
      { player: { id: player }, wins: 6, games: 6 },
    ]);
    expect(JSON.stringify(await boardOf({}))).not.toContain(player);

    await node.accounts.closing.ban(player);
    expect((await boardOf({ kind: 'bot' })).entries).toEqual([]);
    await node.moderation.sanctions.unban(null, player);
    expect((await standing())!.rank).toBe(1);
  });

  it.each(['elo', 'wins'] as const)(
    'pages by %s through ties, which share the rank that their players are told',
    async (by) => {
      const game = by === 'elo' ? 'rps' : 'battleship';
      const ids = await some(65, () => site.guest(node));
      await site.db.rating.createMany({
        data: ids.map((userId, index) => ({
          userId,
          game,
          games: 9,
          elo: 1400 + (index % 3),
          rankedWins: index % 4,
          board: 'member',
        })),
      });
      const entries = [];
      for (let cursor: string | null | undefined; cursor !== null;) {
        const page = await boardOf({ by, cursor }, null, game);
        entries.push(...page.entries);
        cursor = page.next;
      }
      expect(entries.map(({ player }) => player.id).sort()).toEqual(ids.sort());
      expect(entries.map((entry) => entry[by])).toEqual(
        entries.map((entry) => entry[by]).sort((a, b) => b - a),
      );
      for (const entry of entries) {
        expect(entry.rank).toBe(entries.filter((other) => other[by] > entry[by]).length + 1);
        expect((await boardOf({ by }, entry.player.id, game)).you!.rank).toBe(entry.rank);
      }
    },
  );
});

it('pages past matches from both seats, though many end in one millisecond', async () => {
  const pair = await some(2, () => site.guest(node));
  const ids = [];
  for (let index = 0; index < 33; index++)
    ids.push((await beat(pair[index % 2]!, pair[1 - (index % 2)]!)).id);
  const first = await listPastMatches(site.db, pair[0]!, {});
  const rest = await listPastMatches(site.db, pair[0]!, { cursor: first.next! });
  expect([first.matches.length, rest.next]).toEqual([30, null]);
  expect([...first.matches, ...rest.matches].map(({ id }) => id).sort()).toEqual(ids.sort());
});

it('lists each game’s score, which it counts from the log once', async () => {
  const players = await some(2, () => site.guest(node));
  const [first, second] = players as [string, string];
  const carrier = cellsOfFleet(FLEET).slice(0, 5);
  const misses = ['j10', 'j9', 'j8', 'j7', 'j6'];
  const shots = carrier.flatMap((cell, index) => [
    [first, fire(cell)],
    [second, fire(misses[index]!)],
  ]);
  const scripts = {
    reversi: [
      [first, place('e6')],
      [second, place('f4')],
      [first, place('e3')],
    ],
    rps: [
      [first, throwHand('rock')],
      [second, throwHand('paper')],
    ],
    battleship: [[first, placeShips(FLEET)], [second, placeShips(FLEET)], ...shots],
  };
  for (const [game, script] of Object.entries(scripts)) {
    await site.leap(1000, node);
    const { matchId } = await site.match(node, { game }, players);
    for (const [userId, action] of script as [string, object][])
      value(await node.matches.act(matchId, userId, { action }));
    value(await node.matches.surrender(matchId, first));
  }
  const { name } = await node.users.get(second);
  const scores = async () =>
    value(await node.profiles.pastMatches(name, {})).matches.map(({ score }) => score);
  const expected = [
    [1, 0],
    [0, 1],
    [5, 2],
  ];
  expect(await scores()).toEqual(expected);
  const kept = await site.db.match.findMany({ where: { player0Id: first }, orderBy: { endedAt: 'desc' } });
  expect([kept.map(({ score }) => score), await scores()]).toEqual([expected, expected]);
});

it('lists a game whose log cannot be read, without a score', async () => {
  const table = await site.match(node);
  const { matchId, players } = table;
  await site.play(node, table, 'e6f4');
  value(await node.matches.surrender(matchId, players[0]!));
  await site.db.step.updateMany({ where: { matchId, seq: 1 }, data: { action: place('a1') } });
  const { name } = await node.users.get(players[0]!);
  expect(value(await node.profiles.pastMatches(name, {})).matches).toMatchObject([
    { id: matchId, score: null },
  ]);
});
