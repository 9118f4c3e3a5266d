import { beforeAll, expect, it } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { rightMoves } from '../../../../e2e/support/puzzles';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { THROWN_AWAY } from '../../../../e2e/support/transcripts';
import { analyse } from '../../../games/reversi/ai/analyse';
import { DAY_MS, HOUR_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { listedPuzzle } from './list';

const site = new TestSite();
let node: Runtime;
let other: Runtime;
let searches = 0;

beforeAll(async () => {
  node = await site.node({
    // It looks one move ahead outside the last ten, where `THROWN_AWAY` has its blunder.
    examine: async (job) => (searches++, analyse(job.board, job.seat, { ...job, depth: 1, exactFrom: 10 })),
  });
  other = await site.node();
});

const judge = async (userId: string, id: string, moves: string[], on = node) =>
  value(await on.puzzles.judge(userId, id, moves));

// The tests follow one mistake, in order.
let black: string;
let id: string;
let reviewedId: string;
const due = async () => value(await node.puzzles.nextMistake(black));

it('is kept from a finished and reviewed match, once, for its player alone', async () => {
  const table = await site.match(node, { rated: false });
  const collect = (userId: string) => node.puzzles.collector.collect(userId, table.matchId);
  [black, reviewedId] = [table.players[0]!, table.matchId];
  expect(await collect(black)).toMatchObject({ code: 'match-running' });
  await site.play(node, table, THROWN_AWAY);
  expect(await collect(black)).toMatchObject({ code: 'not-reviewed' });
  while (!value(await node.coach.reviews.advance(black, { size: 8, moves: THROWN_AWAY })).done);
  expect(await collect(await site.guest(node))).toMatchObject({ code: 'not-a-player' });

  const { kept } = value(await collect(black));
  searches = 0;
  expect(value(await collect(black))).toEqual({ kept });
  expect((await due()).solver.mistakesDue).toBe(kept);
  await site.db.mistakePuzzle.deleteMany({ where: { ply: { not: 51 } } });
  const { puzzle } = await due();
  expect(puzzle).toMatchObject({ toMove: 'X', last: 'b2', rating: null, counts: true });
  id = puzzle!.id;
  for (const stranger of [table.players[1]!, null])
    expect(await node.puzzles.read(stranger, id)).toMatchObject({ code: 'puzzle-not-found' });
});

it('is closed while the engine is', async () => {
  const { matchId } = await site.match(node, {}, [black, await site.guest(node)]);
  const { puzzles } = node;
  const replies = await Promise.all([
    puzzles.nextMistake(black),
    puzzles.read(black, id),
    puzzles.judge(black, id, ['a5']),
    puzzles.giveUp(black, id),
    puzzles.collector.collect(black, reviewedId),
  ]);
  expect(replies).toMatchObject(Array(5).fill({ code: 'engine-closed' }));
  await node.matches.surrender(matchId, black);
});

it('comes back at growing intervals, from the start after a miss, and moves no rating', async () => {
  expect(await judge(black, id, ['a5'])).toMatchObject({ status: 'solved', backInDays: 3, rating: 1500 });
  await site.leap(3 * DAY_MS, node);
  expect(await judge(black, id, ['a3'])).toMatchObject({
    refutation: { cost: 38, lead: -4 },
    backInDays: 1,
  });
  // Neither the hour of the day nor a rated game changes when that is.
  const { matchId } = await site.match(node, {}, [black, await site.guest(node)]);
  expect((await due()).nextAt).toBe(new Date(site.time + 20 * HOUR_MS).toISOString());
  await node.matches.surrender(matchId, black);

  let wait: number | null = 1;
  for (const next of [3, 7, 21, 60, null]) {
    await site.leap((wait! - 1) * DAY_MS, node);
    expect(await due()).toMatchObject({ puzzle: null, nextAt: expect.any(String) });
    expect(await judge(black, id, ['a5'])).not.toHaveProperty('backInDays');
    await site.leap(DAY_MS, node);
    const both = await Promise.all([node, other].map((on) => judge(black, id, ['h6'], on)));
    expect(both.filter((each) => 'backInDays' in each)).toMatchObject([{ backInDays: next, rating: 1500 }]);
    wait = next;
  }
  expect(await due()).toMatchObject({ puzzle: null, nextAt: null });
  expect(searches).toBe(0);
});

it('goes, with all the rest, into a guest’s new account and its export, and out with its deletion', async () => {
  const puzzle = listedPuzzle((await node.puzzles.daily(null)).puzzle.id);
  const { rating } = await judge(black, puzzle.id, rightMoves(puzzle));
  await node.puzzles.fleet.fire(black, 'a1');
  const userId = await site.member(node, { guestId: black });
  expect(await node.puzzles.today(userId)).toMatchObject({
    streak: 1,
    solver: { rating },
    fleet: { shots: 1 },
  });

  let text = '';
  for await (const piece of node.accounts.export(userId)) text += piece;
  expect(JSON.parse(text)).toMatchObject({
    solver: { rating, tries: 1, solved: 1 },
    puzzleTries: [{ puzzleId: puzzle.id, solved: true }],
    mistakes: [{ ply: 51, dueAt: null }],
    dailyScores: [{ daily: 'puzzle', score: 1 }],
    dailyHunts: [{ hunt: { shots: [{ cell: 'a1' }] } }],
  });
  expect(text).not.toMatch(/"turns"|"fleet":\[/);

  value(await node.accounts.closing.delete(userId, PASSWORD));
  const { solver, puzzleTry, mistakePuzzle, dailyScore, soloBoard } = site.db;
  for (const table of [solver, puzzleTry, mistakePuzzle, dailyScore, soloBoard] as (typeof solver)[])
    expect(await table.count({ where: { userId } })).toBe(0);
});
