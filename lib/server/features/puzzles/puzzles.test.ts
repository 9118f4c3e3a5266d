import { beforeAll, describe, expect, it } from 'vitest';

import { puzzlesWhere, rightMoves, wrongMove } from '../../../../e2e/support/puzzles';
import { TestSite, value } from '../../../../e2e/support/test-site';

import { cellsUnder } from '../../../games/battleship/fleet';
import { cellName } from '../../../games/cell';
import { range } from '../../../games/range';

import { moveOf } from '../../../games/reversi/puzzles/judge';
import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { Calendar, dayAt } from './calendar';
import { HEADINGS, listedPuzzle } from './list';

const site = new TestSite();
let node: Runtime;
let other: Runtime;

beforeAll(async () => {
  // No puzzle of the list needs the engine.
  const examine = () => Promise.reject(new Error('The engine was asked'));
  [node, other] = [await site.node({ examine }), await site.node({ examine })];
});

const judge = async (userId: string, id: string, moves: string[], on = node) =>
  value(await on.puzzles.judge(userId, id, moves));
const daily = async () => listedPuzzle((await node.puzzles.daily(null)).puzzle.id);
const fleetCells = (day = dayAt(site.time)) =>
  new Calendar(node.authSecret)
    .huntOn(day)
    .fleet.flatMap(cellsUnder)
    .map((cell) => cellName(cell, 10));

async function fire(userId: string, cells: string[], day?: string) {
  for (const cell of cells) value(await node.puzzles.fleet.fire(userId, cell, day));
}

describe('a listed puzzle', () => {
  it('is sent with no solution, judged move by move, and rated at the first try alone', async () => {
    const [won, lost, shown] = puzzlesWhere(3, (each) => rightMoves(each).length === 3);
    const userId = await site.guest(node);
    const { id, board, toMove, last, goal, rating } = won!;
    expect(value(await node.puzzles.read(userId, id)).puzzle).toEqual({
      id,
      board,
      toMove,
      last,
      goal,
      rating,
      counts: true,
    });

    const moves = rightMoves(won!);
    expect(await judge(userId, id, moves.slice(0, 2))).toEqual({
      status: 'going',
      reply: expect.any(Array),
      rating: 1500,
    });
    const solved = await judge(userId, id, moves);
    expect(solved).toMatchObject({ status: 'solved', rating: 1500 + solved.change!, themes: won!.themes });
    expect(solved.change).toBeGreaterThan(40);
    expect(await judge(userId, id, [wrongMove(won!)])).toMatchObject({
      status: 'failed',
      rating: solved.rating,
    });
    const after = value(await other.puzzles.read(userId, id)).puzzle;
    expect(after.counts).toBe(false);
    expect(after.rating).toBeLessThan(rating);

    const failed = await judge(userId, lost!.id, [wrongMove(lost!)]);
    expect(failed.rating).toBeLessThan(solved.rating);
    expect(failed.refutation!.lead).toBeLessThan(lost!.lead!);
    expect(failed).not.toHaveProperty('themes');
    expect(await judge(userId, lost!.id, rightMoves(lost!))).toMatchObject({
      status: 'solved',
      rating: failed.rating,
    });

    const given = value(await node.puzzles.giveUp(userId, shown!.id));
    expect(given.solution).toEqual(expect.arrayContaining(rightMoves(shown!)));
    expect(given.rating).toBeLessThan(failed.rating);
    expect((await judge(userId, shown!.id, rightMoves(shown!))).rating).toBe(given.rating);
  });

  it('takes either of two equal moves, and holds no slip of the request against the solver', async () => {
    const [puzzle] = puzzlesWhere(1, ({ turns }) => turns['']![1]!.cost === 0);
    const { id, turns } = puzzle!;
    const userId = await site.guest(node);
    const right = rightMoves(puzzle!);
    expect(await node.puzzles.judge(userId, id, ['d4'])).toMatchObject({ code: 'illegal-puzzle-move' });
    expect(await node.puzzles.judge(userId, id, [...right, 'a1'])).toMatchObject({
      code: 'past-the-solution',
    });
    expect(await node.puzzles.judge(userId, 'nothing', right)).toMatchObject({ code: 'puzzle-not-found' });
    expect(value(await node.puzzles.read(userId, id)).solver.tries).toBe(0);
    for (const choice of turns['']!.slice(0, 2))
      expect((await judge(userId, id, [moveOf(choice)])).status).not.toBe('failed');
  });

  it('counts once among tries sent together to two nodes, and loses none at other puzzles', async () => {
    const puzzles = puzzlesWhere(3, ({ goal }) => goal === 'draw');
    const users = [await site.guest(node), await site.guest(node)];
    const tries = users.map((userId) =>
      puzzles.flatMap((each) =>
        [node, other].flatMap((on) =>
          [rightMoves(each), [wrongMove(each)]].map((moves) => judge(userId, each.id, moves, on)),
        ),
      ),
    );
    for (const [index, userId] of users.entries()) {
      const changes = (await Promise.all(tries[index]!)).flatMap(({ change }) => change ?? []);
      expect(changes).toHaveLength(3);
      const rating = changes.reduce((total, change) => total + change, 1500);
      expect((await node.puzzles.next(userId)).solver).toMatchObject({ rating, tries: 3 });
    }
    const where = { puzzleId: { in: puzzles.map(({ id }) => id) } };
    expect(await site.db.puzzleShift.findMany({ where })).toMatchObject(Array(3).fill({ tries: 2 }));
  });

  it('comes by theme and by its moved rating, never twice, and unrated once all are tried', async () => {
    const userId = await site.guest(node);
    const first = await node.puzzles.next(userId, 'wedge');
    expect(listedPuzzle(first.puzzle.id).themes).toContain('wedge');
    expect(Math.abs(first.puzzle.rating! - 1000)).toBeLessThan(150);

    const today = await daily();
    const [moved, hard] = HEADINGS.filter(({ rating }) => rating > 2200).sort((a, b) => b.rating - a.rating);
    const tried = HEADINGS.filter(({ id }) => ![moved!.id, hard!.id, today.id].includes(id));
    const row = { userId, solved: true, rating: 1500, at: new Date(site.time) };
    await site.db.puzzleTry.createMany({ data: tried.map(({ id }) => ({ ...row, puzzleId: id })) });
    await site.db.puzzleShift.create({ data: { puzzleId: moved!.id, points: -1000, tries: 50 } });
    await site.leap(MINUTE_MS, node);
    for (const { id } of [moved!, hard!]) {
      expect((await node.puzzles.next(userId)).puzzle).toMatchObject({ id, counts: true });
      await node.puzzles.giveUp(userId, id);
    }
    const again = await Promise.all(range(4).map(() => node.puzzles.next(userId)));
    expect(again.map(({ puzzle }) => puzzle.counts)).toEqual([false, false, false, false]);
    expect(new Set(again.map(({ puzzle }) => puzzle.id)).size).toBeGreaterThan(1);
  });
});

describe('the dailies', () => {
  it('follow the secret and the day, and no puzzle comes twice in three years', () => {
    const [ours, same, theirs] = ['one', 'one', 'another'].map((secret) => new Calendar(secret));
    const days = range(3 * 365).map((index) => dayAt(site.time + index * DAY_MS));
    const drawn = (calendar: Calendar, day: string) => [
      calendar.puzzleOn(day).id,
      JSON.stringify(calendar.huntOn(day)),
    ];
    for (const day of days.slice(0, 3)) expect(drawn(same!, day)).toEqual(drawn(ours!, day));
    const all = [ours!, theirs!].flatMap((each) => days.slice(0, 3).flatMap((day) => drawn(each, day)));
    expect(new Set(all).size).toBe(12);
    expect(new Set(days.map((day) => ours!.puzzleOn(day).id)).size).toBe(days.length);
  });

  it('count first tries in a spread with no names, and give one hunt', async () => {
    await site.leap(DAY_MS, node);
    const [puzzle, ann, ben] = [await daily(), await site.guest(node), await site.guest(node)];
    await Promise.all([node, other].map((on) => judge(ann, puzzle.id, rightMoves(puzzle), on)));
    await judge(ben, puzzle.id, [wrongMove(puzzle)]);
    await judge(ben, puzzle.id, rightMoves(puzzle));

    const [last, ...cells] = fleetCells();
    await fire(ann, cells);
    expect((await other.puzzles.today(ann)).fleet).toEqual({ shots: 16, score: null, spread: [] });
    expect(value(await other.puzzles.fleet.read(ann)).hunt.wrecks).toHaveLength(4);
    expect(value(await other.puzzles.fleet.read(ben)).hunt).toEqual({ shots: [], wrecks: [], isOver: false });
    const both = await Promise.all([node, other].map((on) => on.puzzles.fleet.fire(ann, last!)));
    expect(both.map((each) => each.ok || each.code).sort()).toEqual(['daily-sunk', true]);

    expect(await other.puzzles.today(ben)).toMatchObject({
      streak: 1,
      puzzle: {
        score: 0,
        spread: [
          { score: 0, count: 1 },
          { score: 1, count: 1 },
        ],
      },
      fleet: { shots: 0, score: null, spread: [{ score: 17, count: 1 }] },
    });
  });

  it('keep a streak until a day is missed, and let a hunt run past midnight', async () => {
    const userId = await site.guest(node);
    const streak = async () => (await node.puzzles.today(userId)).streak;
    const play = async () => node.puzzles.giveUp(userId, (await daily()).id);
    await play();
    await site.leap(DAY_MS, node);
    expect(await streak()).toBe(1);

    const [day, [last, ...cells]] = [dayAt(site.time), fleetCells()];
    await fire(userId, cells);
    await site.leap(DAY_MS, node);
    expect(await streak()).toBe(0);
    await play();
    await fire(userId, [last!], day);
    expect(await node.puzzles.today(userId)).toMatchObject({ streak: 3, fleet: { shots: 0, spread: [] } });

    const latecomer = await site.guest(node);
    for (const closed of [day, dayAt(site.time + DAY_MS)]) {
      expect(await node.puzzles.fleet.fire(latecomer, 'a1', closed)).toMatchObject({ code: 'day-over' });
      expect(await node.puzzles.fleet.read(latecomer, closed)).toMatchObject({ code: 'day-over' });
    }
    await site.leap(2 * DAY_MS, node);
    await play();
    expect(await streak()).toBe(1);
  });
});
