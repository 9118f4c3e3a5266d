import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FLEET, placeShips, throwHand } from '../../../../e2e/support/fleets';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { cellsOf, place, WIPE_OUT } from '../../../../e2e/support/transcripts';
import { DAY_MS } from '../../../match/durations';
import { settingsSchema } from '../../../protocol/settings';
import type { Runtime } from '../../node/wiring/runtime';
import type { AdviceJob } from '../../platform/threads/analysis-worker';
import type { AiJob } from '../../platform/threads/opponent-worker';

const site = new TestSite();
const MOVES = cellsOf(WIPE_OUT);

/** It walks into the wipe-out, sails one fleet, and always throws rock. */
async function ponder({ game, turn }: AiJob) {
  const { moves = '' } = turn.view as { moves?: string };
  const actions = {
    reversi: place(MOVES[moves.split(' ').length]!),
    battleship: placeShips(FLEET),
    rps: throwHand('rock'),
  };
  return { type: 'action' as const, action: actions[game] };
}

async function start(node: Runtime, player: string, settings: object) {
  const room = value(
    await node.rooms.create(player, settingsSchema.parse({ game: 'reversi', first: 'owner', ...settings })),
  );
  const id = value(await node.rooms.ready(room.id, player, { ready: true })).current.matchId!;
  const read = async () => value(await node.matches.get(id, player));
  const untilOwnTurn = () => expect.poll(async () => (await read()).toAct).not.toContain(1);
  async function act(action: object) {
    await untilOwnTurn();
    value(await node.matches.act(id, player, { action }));
    await untilOwnTurn();
  }
  return {
    id,
    act,
    untilOwnTurn,
    help: async () => value(await node.ladder.helpIn(id, player)).help,
    async win() {
      for (let match; (match = await read()).status === 'playing';)
        await act(place(MOVES[cellsOf((match.view as { moves: string }).moves.replaceAll(' ', '')).length]!));
    },
    async lose() {
      const { moves } = (await read()).view as { moves: string };
      await act(place(MOVES[cellsOf(moves.replaceAll(' ', '')).length]!));
      value(await node.matches.surrender(id, player));
    },
  };
}

const climbOf = async (node: Runtime, player: string, game = 'reversi') =>
  value(await node.ladder.read(player, game)).climb;

it('climbs with each unhelped win, drops with a loss at its own level, and keeps both through registering', async () => {
  const [node, other] = [await site.node({ ponder }), await site.node({ ponder })];
  const player = await site.guest(node);
  const level = async () => (await climbOf(node, player)).level;
  expect([await level(), (await climbOf(node, player, 'RPS')).level]).toEqual([1.3, 2]);

  await (await start(node, player, { level: 1.3 })).win();
  expect(await level()).toBe(1.6);
  await (await start(node, player, { ai: 3 })).win();
  await (await start(node, player, { ai: 1 })).win();
  await (await start(node, player, { ai: 5 })).lose();
  await (await start(node, player, { level: 3.2, options: { opening: MOVES.slice(0, 2).join('') } })).lose();
  expect(await level()).toBe(3.2);
  await (await start(node, player, { level: 3.2 })).lose();
  expect(await level()).toBe(3);

  const left = await start(node, player, { ai: 3 });
  await left.act(place(MOVES[0]!));
  await site.leap(8 * DAY_MS, node);
  expect(value(await node.matches.get(left.id, null)).result?.reason).toBe('abandoned');

  const hinted = await start(node, player, { ai: 4 });
  expect(await hinted.help()).toBeNull();
  value(await other.ladder.hint(hinted.id, player));
  const undone = await start(node, player, { ai: 4 });
  await undone.act(place(MOVES[0]!));
  value(await node.matches.takeBack(undone.id, player));
  const opened = await start(node, player, { ai: 4, options: { opening: MOVES.slice(0, 2).join('') } });
  const helped = [hinted, undone, opened];
  for (const match of helped) await match.win();
  expect(await Promise.all(helped.map((match) => match.help()))).toEqual(['hint', 'takeback', 'opening']);

  await site.member(node, { guestId: player });
  const computer = { level: 3, beaten: [1, 1.3, 3], wins: 6, losses: 4, ties: 0 };
  const { records } = value(await node.profiles.read((await node.users.get(player)).name)).player;
  expect(records[0]).toMatchObject({ wins: 6, losses: 4, computer });

  // The migration reads the same from matches that were stored before it, when there were no hints.
  const migration = readFileSync(
    'prisma/migrations/20270104125000_ladder_and_held_tickets/migration.sql',
    'utf8',
  );
  await site.db.climb.deleteMany();
  await site.db.$executeRawUnsafe(migration.slice(migration.indexOf('INSERT INTO')));
  expect(await climbOf(node, player)).toEqual({ ...computer, level: 4.2, beaten: [1, 1.3, 3, 4] });
});

it('counts every one of several results that two nodes store at once', async () => {
  const nodes = [await site.node({ ponder }), await site.node({ ponder })];
  const player = await site.guest(nodes[0]!);
  await Promise.all(
    [2, 3, 4, 5].map(async (ai) =>
      (await start(nodes[ai % 2]!, player, { game: 'rps', options: { bestOf: 1 }, ai })).act(
        throwHand('paper'),
      ),
    ),
  );
  expect(await climbOf(nodes[0]!, player, 'rps')).toMatchObject({ level: 5, beaten: [2, 3, 4, 5], wins: 4 });
});

it('makes a hint from the asker’s view alone', async () => {
  const jobs: AdviceJob[] = [];
  const node = await site.node({ ponder, hint: async (job) => (jobs.push(job), {}) });
  const player = await site.guest(node);
  const rps = await start(node, player, { game: 'rps', ai: 2 });
  await rps.untilOwnTurn();
  const battleship = await start(node, player, { game: 'battleship', ai: 2 });
  await battleship.untilOwnTurn();
  for (const { id } of [rps, battleship]) value(await node.ladder.hint(id, player));

  expect(jobs.map(({ lessons }) => lessons.history.length)).toEqual([2, 2]);
  expect(JSON.stringify(jobs)).not.toMatch(/rock|carrier/);
});

it('gives no hint to a stranger, against a person, beside a rated game, or for a match that ends meanwhile', async () => {
  let meanwhile = async () => {};
  const node = await site.node({ ponder, hint: () => meanwhile().then(() => ({})) });
  const [player, stranger] = [await site.guest(node), await site.guest(node)];
  const match = await start(node, player, { ai: 2 });
  expect(await node.ladder.hint(match.id, stranger)).toMatchObject({ code: 'not-a-player' });
  const rated = await site.match(node, {}, [player, stranger]);
  expect(await node.ladder.hint(rated.matchId, player)).toMatchObject({ code: 'no-hints' });
  expect(await node.ladder.hint(match.id, player)).toMatchObject({ code: 'engine-closed' });

  await node.matches.surrender(rated.matchId, player);
  meanwhile = match.win;
  expect(await node.ladder.hint(match.id, player)).toMatchObject({ code: 'match-over' });
  expect([await match.help(), (await climbOf(node, player)).beaten]).toEqual([null, [2]]);
});
