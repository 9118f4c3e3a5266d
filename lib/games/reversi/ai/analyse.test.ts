import { describe, expect, it } from 'vitest';
import { randomPosition } from '../../../../e2e/support/positions';
import { cellIndex, cellName } from '../../cell';
import { opponent, type Seat } from '../../seat';
import { countDiscs, legalCells, place, SIZES, startingBoard, type Board } from '../board';
import { analyse } from './analyse';

function finalScore(board: Board, seat: Seat) {
  const discs = countDiscs(board);
  const lead = discs[seat] - discs[opponent(seat)];
  return lead + Math.sign(lead) * (board.length - discs[0] - discs[1]);
}

/** Plain alpha-beta on the rules themselves, which shares nothing with the engine. */
function solve(board: Board, seat: Seat, alpha = -Infinity, beta = Infinity): number {
  const [legal, foe] = [legalCells(board, seat), opponent(seat)];
  if (legal.length === 0)
    return legalCells(board, foe).length ? 0 - solve(board, foe, -beta, -alpha) : finalScore(board, seat);
  for (const cell of legal) {
    if (alpha < beta) alpha = Math.max(alpha, 0 - solve(place(board, seat, cell), foe, -beta, -alpha));
  }
  return alpha;
}

/** Plays a line by the rules, and gives the board at its end. */
function follow(board: Board, seat: Seat, line: string[]) {
  for (const move of line) {
    const legal = legalCells(board, seat);
    if (move === 'pass') expect(legal).toEqual([]);
    else {
      const cell = cellIndex(move, Math.sqrt(board.length))!;
      expect(legal).toContain(cell);
      board = place(board, seat, cell);
    }
    seat = opponent(seat);
  }
  return board;
}

describe.each(SIZES)('on size %i', (size) => {
  it('scores every move of an ending as the rules do', () => {
    for (let seed = 0; seed < (size === 8 ? 60 : 16); seed++) {
      const { board, seat } = randomPosition(size, 1 + (seed % (size === 8 ? 10 : 8)), seed);
      const expected = legalCells(board, seat).map((cell) => [
        cellName(cell, size),
        0 - solve(place(board, seat, cell), opponent(seat)),
      ]);
      const { moves, exact, score } = analyse(board, seat, { everyMove: true });
      expect(Object.fromEntries(moves.map(({ move, score }) => [move, score])), board).toEqual(
        Object.fromEntries(expected),
      );
      expect([exact, score]).toEqual([true, Math.max(...moves.map((each) => each.score))]);
      expect(analyse(board, seat)).toMatchObject({ exact: true, score });
    }
  });

  it('gives lines that reach their exact scores', () => {
    for (let seed = 0; seed < 6; seed++) {
      const { board, seat } = randomPosition(size, size === 8 ? 12 + seed : 10, seed);
      for (const { line, score } of analyse(board, seat, { everyMove: seed < 3 }).moves) {
        const end = follow(board, seat, line);
        expect([legalCells(end, 0), legalCells(end, 1), finalScore(end, seat)]).toEqual([[], [], score]);
      }
    }
  });

  it.each([{ depth: 4 }, { nodes: 3000 }, { nodes: 3000, everyMove: true }, { hasTime: () => false }])(
    'gives the same legal estimate each time within %j',
    (budget) => {
      const { board, seat } = randomPosition(size, 40, 1);
      const first = analyse(board, seat, budget);
      analyse(board, seat, { depth: 5 });
      expect(analyse(board, seat, budget)).toEqual(first);
      expect(first).toMatchObject({ exact: false, move: first.line[0] });
      follow(board, seat, first.line);
    },
  );

  it('finds the start about even, and its four moves alike', () => {
    const { moves } = analyse(startingBoard(size), 0, { depth: 2, everyMove: true });
    expect(moves.map(({ score }) => score)).toEqual(Array(4).fill(moves[0]!.score));
    expect(Math.abs(moves[0]!.score)).toBeLessThan(size);
  });
});

it('lifts the limits from `exactFrom` on', () => {
  const { board, seat } = randomPosition(8, 12, 1);
  expect(analyse(board, seat, { depth: 2, exactFrom: 11 }).exact).toBe(false);
  expect(analyse(board, seat, { depth: 2, nodes: 1, exactFrom: 12 }).exact).toBe(true);
});

it('passes for a side with no move', () => {
  expect(analyse(`XO${'-'.repeat(62)}`, 1, { everyMove: true })).toMatchObject({
    move: 'pass',
    line: ['pass', 'c1'],
    score: -64,
    exact: true,
  });
});

it.each([
  ['X'.repeat(40) + 'O'.repeat(24), 16],
  [`O${'-'.repeat(99)}`, -100],
  ['-'.repeat(144), 0],
])('scores a finished game, with empty cells for the winner', (board, score) => {
  expect(analyse(board, 0, { depth: 3 })).toMatchObject({
    move: null,
    score,
    exact: true,
    moves: [],
    line: [],
  });
});

it('has a likely result on a fraction of the work of the exact one, and does not call it exact', () => {
  const { board, seat } = randomPosition(8, 19, 1);
  const proved = analyse(board, seat);
  const likely = analyse(board, seat, { nodes: proved.nodes / 3 });
  expect(likely).toMatchObject({ depth: 19, exact: false });
  expect(Math.abs(likely.score - proved.score)).toBeLessThanOrEqual(6);
});

it('starts no round past its share of the budget', () => {
  const { board, seat } = randomPosition(8, 40, 1);
  const [whole, part] = [1, 0.1].map((share) => analyse(board, seat, { nodes: 50_000, share: () => share }));
  expect(part!.nodes).toBeLessThan(whole!.nodes / 3);
});
