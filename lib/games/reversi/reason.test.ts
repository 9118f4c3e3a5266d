import { expect, it } from 'vitest';
import { firstState, type Setup } from './line';
import { compareLines } from './reason';
import { regionsOf } from './terrain';

/** Positions from games, with the engine's lines after the move that was played and after its own. */
const CASES = {
  corner: {
    board: '--XXXXX- -OXXXXX- -OOOXXXX -OXOXXXX OXOXOXXX OOXXXOXX O-XOOOXO -XXXXXXX',
    toMove: 'O',
    lines: ['a4 b7 h2 h1 a1 a2 b1 a3 a8', 'b7 a4 a2 a8 a3 a1 b1 h1 h2'],
    reason: { kind: 'corner', cell: 'h1' },
  },
  region: {
    board: 'XOOOXXX- X-OOOX-- XOXOXOXX XXOOOXXO XOXOXXXO XOOOOXOO --OOOO-O --------',
    toMove: 'O',
    lines: ['h2 b2 g7 h8 h1 a7 g8 b8 c8 d8 e8 f8 b7 g2 a8', 'b2 h8 h1 f8 e8 g8 g7 g2 h2 a7 b7 d8 c8 b8 a8'],
    reason: { kind: 'region', cell: 'g2', cells: 3 },
  },
  edge: {
    board: '-XXX-OO- --XXXO-- -OXXOXOO OOOOXXXX OOXXXOO- OOOOOOOO --OOOXO- --OOOOOO',
    toMove: 'X',
    lines: ['h7 h5 b7 b8 a8 a7 a3 g2 h1 h2 e1 a2 b2 a1', 'h5 g2 h7 e1 h1 b2 a2 a3 a1 h2 a7 b7 b8 a8'],
    reason: { kind: 'edge', edge: 'right' },
  },
  quiet: {
    board: '----O-X- ---O-OX- --XOOXXO --XOXOXO -OOXOOOO --XOXXXO -XXXXX-O -OOOOO-O',
    toMove: 'X',
    lines: ['a5 e2 f1 h1 d1 c1 c2 b1 b2 h2 g7 g8', 'e2 d1 f1 b4 b2 b3 c1 a8 a2 a3'],
    reason: { kind: 'quiet' },
  },
  moves: {
    board: '-------- -------- -------- ---OX--- --XXXX-- ---O---- -------- --------',
    toMove: 'O',
    lines: ['f6 e6 f4 c6 e7 d3', 'f4 e3 c6 d3 f6 e6'],
    reason: { kind: 'moves', left: 3, instead: 11 },
  },
};

function compare(name: keyof typeof CASES, { cost = 10, length = Infinity, order = [0, 1] } = {}) {
  const { board, toMove, lines } = CASES[name];
  const before = firstState({ size: 8, start: { board: board.replaceAll(' ', ''), toMove } as Setup });
  const [played, better] = order.map((index) => lines[index]!.split(' ').slice(0, length));
  return compareLines(before, [played!, better!], cost);
}

const NAMES = Object.keys(CASES) as (keyof typeof CASES)[];

it.each(NAMES)('finds the reason "%s"', (name) => {
  expect(compare(name)).toEqual(CASES[name].reason);
});

it.each(NAMES)('does not give "%s" for what both lines lose, nor for what they stop short of', (name) => {
  expect(compare(name, { order: [0, 0] })).toBeNull();
  expect(compare(name, { length: 3 })).toBeNull();
});

it.each(['corner', 'region', 'edge'] as const)('does not blame a small cost on "%s"', (name) => {
  expect(compare(name, { cost: 4 })).toBeNull();
});

it('joins empty cells that touch at a corner, and never across the side of the board', () => {
  const board = Array.from({ length: 64 }, (_, cell) => ([0, 2, 9, 23, 24].includes(cell) ? '-' : 'X')).join(
    '',
  );
  expect(regionsOf(board, 8)).toEqual([[0, 2, 9], [23], [24]]);
});
