import { expect, it } from 'vitest';
import { randomPosition } from '../../../../../e2e/support/positions';
import { SEATS } from '../../../seat';
import { legalCells, place, type Board } from '../../board';
import { evenBit, oddBit } from './layout';
import { countStable } from './stability';

function stableOf(board: Board, disc: string, other: string) {
  const word = (wanted: string, bitOf: typeof evenBit) =>
    board.split('').reduce((bits, found, cell) => (found === wanted ? bits | bitOf(cell) : bits), 0);
  return countStable(word(disc, evenBit), word(disc, oddBit), word(other, evenBit), word(other, oddBit));
}

/** The cells whose discs some order of moves, by either side, flips. */
function flippable(board: Board, found = new Set<number>()) {
  for (const seat of SEATS) {
    for (const move of legalCells(board, seat)) {
      const next = place(board, seat, move);
      for (let cell = 0; cell < 64; cell++) if (cell !== move && next[cell] !== board[cell]) found.add(cell);
      flippable(next, found);
    }
  }
  return found;
}

it.each([
  ['a wedge from a corner', 'XXX----- XX------ X------- -------- ---XO--- -------- -------- ------X-', 6],
  ['a disc in a full edge', '-------- -------- -------- -------- -------- -------- -------- OOOXOOOO', 1],
  [
    'a disc whose four lines are full',
    'O--O--O- -O-O-O-- --OOO--- OOOXOOOO --OOO--- -O-O-O-- O--O--O- ---O---O',
    1,
  ],
  [
    'none with the far end of one line open',
    'O--O--O- -O-O-O-- --OOO--- OOOXOOOO --OOO--- -O-O-O-- O--O--O- ---O----',
    0,
  ],
  [
    'none with a whole diagonal between it and the gap',
    '-OOOOOOO OOOOOOOO OOOOOOOO OOOOOOOO OOOOOOOO OOOOOOOO OOOOOOXO OOOOOOOO',
    0,
  ],
])('counts %s', (_, rows, count) => {
  const board = rows.replaceAll(' ', '');
  expect(stableOf(board, 'X', 'O')).toBe(count);
  expect(stableOf(board.split('').reverse().join(''), 'X', 'O')).toBe(count);
});

it('never counts more discs than no play can flip', () => {
  for (let seed = 0; seed < 60; seed++) {
    const { board } = randomPosition(8, 1 + (seed % 4), seed);
    const loose = flippable(board);
    const safe = board.split('').filter((disc, cell) => disc === 'X' && !loose.has(cell));
    expect(stableOf(board, 'X', 'O'), board).toBeLessThanOrEqual(safe.length);
  }
});
