/** Whether one position can follow from another, also turned, mirrored or with the colours swapped. */
import { range } from '../range';
import { opponent, SEATS, type Seat } from '../seat';
import { canMove, cellsOf, DISCS, EMPTY, legalCells, ownerOf, place, type Board, type Size } from './board';
import { imageOf, SYMMETRIES } from './symmetry';

/** About a millisecond's search. It settles any question about a few moves. */
const MOST_POSITIONS = 200;

/** From so few moves before a position, the engine's lines are likely to pass through it and show what to play there. */
const NEAR_MOVES = 3;
/** Every game has the same few positions up to its second move. */
const COMMON_DISCS = 6;

export interface Origin {
  size: Size;
  board: Board;
  turn: Seat;
}

/** `perhaps` is for a board that has a disc wherever the origin has, and too many more to try every order of them. */
export type Verdict = 'yes' | 'no' | 'perhaps';

function swapColours(board: Board): Board {
  return board.replace(/[XO]/g, (disc) => DISCS[ownerOf(disc) === 0 ? 1 : 0]);
}

/** No move empties a cell, or flips a corner. */
function isCompatible(from: Board, to: Board, size: Size): boolean {
  const corners = [0, size - 1, from.length - size, from.length - 1];
  return (
    range(from.length).every((cell) => from[cell] === EMPTY || to[cell] !== EMPTY) &&
    corners.every((cell) => from[cell] === EMPTY || from[cell] === to[cell])
  );
}

export function canFollow({ size, board: start, turn }: Origin, board: Board): Verdict {
  if (board.length !== start.length) return 'no';
  const cells = range(board.length);
  const targets = SYMMETRIES.map((symmetry) =>
    cells.map((cell) => board[imageOf(cell, symmetry, size)]).join(''),
  )
    .flatMap((image) => [image, swapColours(image)])
    .filter((target) => isCompatible(start, target, size));

  let tried = 0;
  function leadsTo(open: readonly Board[], from: Board, seat: Seat): boolean {
    if (open.includes(from)) return true;
    if (open.length === 0 || ++tried > MOST_POSITIONS) return false;
    const mover = canMove(cellsOf(from), seat) ? seat : opponent(seat);
    return legalCells(from, mover).some((cell) => {
      const left = open.filter((target) => target[cell] !== EMPTY);
      return left.length > 0 && leadsTo(left, place(from, mover, cell), opponent(mover));
    });
  }
  if (leadsTo(targets, start, turn)) return 'yes';
  return tried > MOST_POSITIONS ? 'perhaps' : 'no';
}

/** Whether a board leads to a position in a few moves, with either side to move, and by any way. */
export function isJustBefore(board: Board, { size, board: position }: Origin): boolean {
  const discsOn = (each: Board): number => each.replaceAll(EMPTY, '').length;
  const discs = discsOn(board);
  const moves = discsOn(position) - discs;
  if (discs <= COMMON_DISCS || moves < 1 || moves > NEAR_MOVES) return false;
  return SEATS.some((turn) => canFollow({ size, board, turn }, position) !== 'no');
}
