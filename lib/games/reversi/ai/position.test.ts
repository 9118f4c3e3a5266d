import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../../../scripts/seeded-random';
import { pick } from '../../random';
import { range } from '../../range';
import { opponent, type Seat } from '../../seat';
import { countDiscs, legalCells, place, SIZES, startingBoard, type Board } from '../board';
import { createPosition } from './create-position';
import { trainedWeights } from './evaluation/trained';
import type { Position } from './position';

const positionOf = (board: Board, seat: Seat) => createPosition(board, seat, trainedWeights(board));

const movesOf = (position: Position) => position.legalCells().sort((a, b) => a - b);

const factsOf = (position: Position) =>
  [
    position.key(),
    position.lock(),
    position.empties,
    position.lead(),
    position.evaluate(),
    range(position.size ** 2).map((cell) => position.ownerAt(cell)),
  ].join();

/** Discs strewn at random, with longer runs than any game would bring. */
function strewn(size: number, seed: number): Board {
  const random = seededRandom(seed);
  const cells = pick(['-XO', '-XOOOO', '-XOOOOOOOO', '-XXXOOO'], random).split('');
  return Array.from({ length: size * size }, () => pick(cells, random)).join('');
}

describe.each(SIZES)('a position of size %i', (size) => {
  it('finds, makes and takes back the moves that the rules do', () => {
    for (let seed = 0; seed < 100; seed++) {
      const board = strewn(size, seed);
      const seat = seed % 4 === 0 ? 1 : 0;
      const position = positionOf(board, seat);
      const before = factsOf(position);
      const legal = legalCells(board, seat);
      const discs = countDiscs(board);
      expect(
        [movesOf(position), position.countMoves(), position.countFoeMoves(), position.lead()],
        board,
      ).toEqual([
        legal,
        legal.length,
        legalCells(board, opponent(seat)).length,
        discs[seat] - discs[opponent(seat)],
      ]);
      for (const cell of legal) {
        position.play(cell);
        expect(factsOf(position), board).toBe(factsOf(positionOf(place(board, seat, cell), opponent(seat))));
        position.undo(cell);
      }
      expect(factsOf(position)).toBe(before);
    }
  });

  it('keeps up with the rules through whole games', () => {
    for (let seed = 0; seed < 5; seed++) {
      const random = seededRandom(seed);
      let board = startingBoard(size);
      const position = positionOf(board, 0);
      while (position.countMoves() + position.countFoeMoves() > 0) {
        const legal = legalCells(board, position.seat);
        expect(movesOf(position), board).toEqual(legal);
        if (legal.length === 0) position.pass();
        else {
          const cell = pick(legal, random);
          board = place(board, position.seat, cell);
          position.play(cell);
        }
      }
      expect([legalCells(board, 0), legalCells(board, 1)]).toEqual([[], []]);
    }
  });

  it('is judged the same when it is turned or mirrored, or the colours are swapped', () => {
    for (let seed = 0; seed < 20; seed++) {
      const board = strewn(size, seed);
      const cells = board.split('');
      const twins = [
        positionOf(cells.toReversed().join(''), 0),
        positionOf(cells.map((_, at) => board[(at % size) * size + Math.floor(at / size)]).join(''), 0),
        positionOf(cells.map((_, at) => board[at + size - 1 - 2 * (at % size)]).join(''), 0),
        positionOf(
          board.replace(/[XO]/g, (disc) => (disc === 'X' ? 'O' : 'X')),
          1,
        ),
      ];
      for (const twin of twins) expect(twin.evaluate()).toBe(positionOf(board, 0).evaluate());
    }
  });
});
