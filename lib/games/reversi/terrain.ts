/** The parts of a board that players talk about: corners, edges, regions and quiet moves. */
import { cellDistance } from '../cell';
import { range } from '../range';
import type { Seat } from '../seat';
import { EMPTY, place, type Board, type Size } from './board';

export const EDGES = ['top', 'bottom', 'left', 'right'] as const;
export type Edge = (typeof EDGES)[number];

export function cornersOf(size: Size): number[] {
  return [0, size - 1, size * (size - 1), size * size - 1];
}

export function cellsAlong(edge: Edge, size: Size): number[] {
  const [first, step] = (
    { top: [0, 1], bottom: [size * (size - 1), 1], left: [0, size], right: [size - 1, size] } as const
  )[edge];
  return range(size).map((index) => first + index * step);
}

function emptyCells(board: Board): number[] {
  return range(board.length).filter((cell) => board[cell] === EMPTY);
}

/** The groups of empty cells that touch, also at a corner. */
export function regionsOf(board: Board, size: Size): number[][] {
  return emptyCells(board).reduce<number[][]>((regions, cell) => {
    const touched = regions.filter((region) => region.some((each) => cellDistance(each, cell, size) === 1));
    return [...regions.filter((region) => !touched.includes(region)), [...touched.flat(), cell]];
  }, []);
}

/** A quiet move flips only discs that touch no empty cell, and is not next to an empty corner. */
export function isQuiet(board: Board, size: Size, seat: Seat, cell: number): boolean {
  const after = place(board, seat, cell);
  const empty = emptyCells(after);
  const touches = (one: number, others: number[]): boolean =>
    others.some((other) => cellDistance(one, other, size) === 1);
  const flipped = range(board.length).filter((each) => each !== cell && board[each] !== after[each]);
  const openCorners = cornersOf(size).filter((corner) => after[corner] === EMPTY);
  return !touches(cell, openCorners) && !flipped.some((each) => touches(each, empty));
}
