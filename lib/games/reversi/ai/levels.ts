import type { AiLevel, AiMeans, AiTurn } from '../../ai';
import { cellName } from '../../cell';
import { best, pick } from '../../random';
import { opponent, type Seat } from '../../seat';
import { countDiscs, DISCS, EMPTY, legalCells, place, type Board } from '../board';
import type { ReversiAction, ReversiOptions, ReversiView } from '../game';

const DEPTH: Record<AiLevel, number> = { 1: 0, 2: 1, 3: 2, 4: 4, 5: 10 };

/** What a position is worth, in moves of mobility. */
const CORNER = 12;
const DIAGONAL_TO_OPEN_CORNER = -5;
const NEXT_TO_OPEN_CORNER = -2;
const FINAL_DISC = 1000;

/** A corner is never flipped, and a disc beside an open one tends to give it away. */
function cornerValue(board: Board, seat: Seat): number {
  const size = Math.sqrt(board.length);
  const owns = (cell: number): number => Number(board[cell] === DISCS[seat]);
  let value = 0;
  for (const down of [size, -size]) {
    for (const right of [1, -1]) {
      const corner = (down > 0 ? 0 : board.length - size) + (right > 0 ? 0 : size - 1);
      value +=
        board[corner] === EMPTY
          ? DIAGONAL_TO_OPEN_CORNER * owns(corner + down + right) +
            NEXT_TO_OPEN_CORNER * (owns(corner + down) + owns(corner + right))
          : CORNER * owns(corner);
    }
  }
  return value;
}

/** Alpha-beta: the worth of the position to the seat that is to move. Meaningless once time is up. */
function search(
  board: Board,
  seat: Seat,
  depth: number,
  alpha: number,
  beta: number,
  means: AiMeans,
): number {
  const other = opponent(seat);
  const moves = legalCells(board, seat);
  if (moves.length === 0 || depth === 0) {
    const replies = legalCells(board, other).length;
    if (moves.length + replies === 0) {
      const discs = countDiscs(board);
      return FINAL_DISC * (discs[seat] - discs[other]);
    }
    if (depth === 0) return moves.length - replies + cornerValue(board, seat) - cornerValue(board, other);
    return -search(board, other, depth, -beta, -alpha, means);
  }

  for (const move of moves) {
    if (alpha >= beta || !means.hasTime()) break;
    alpha = Math.max(alpha, -search(place(board, seat, move), other, depth - 1, -beta, -alpha, means));
  }
  return alpha;
}

/** Looks one move deeper at a time, and keeps the answer of the last depth that it finished. */
export function chooseMove(
  { level, seat, view }: AiTurn<ReversiOptions, ReversiView>,
  means: AiMeans,
): ReversiAction {
  const moves = legalCells(view.board, seat);
  let choice = pick(moves, means.random);
  for (let depth = 1; depth <= DEPTH[level] && moves.length > 1; depth++) {
    const worth = (move: number): number =>
      -search(place(view.board, seat, move), opponent(seat), depth - 1, -Infinity, Infinity, means);
    const found = best(moves, worth, means.random);
    // The first depth never asks for the time, so it is always whole.
    if (depth > 1 && !means.hasTime()) break;
    choice = found;
  }
  return { type: 'place', cell: cellName(choice, view.size) };
}
