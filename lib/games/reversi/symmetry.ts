import { range } from '../range';
import type { Board, Size } from './board';

/** The board's turns and mirror images, the identity first. */
export const SYMMETRIES = range(8);

export function imageOf(cell: number, symmetry: number, size: Size): number {
  const [column, row] = [cell % size, Math.floor(cell / size)];
  const across = symmetry & 1 ? size - 1 - column : column;
  const down = symmetry & 2 ? size - 1 - row : row;
  return symmetry & 4 ? across * size + down : down * size + across;
}

/** The same text for boards that are turns or mirror images of each other, and for no others. */
export function canonical(board: Board, size: Size): Board {
  const cells = range(board.length);
  return SYMMETRIES.map((symmetry) =>
    cells.map((cell) => board[imageOf(cell, symmetry, size)]).join(''),
  ).reduce((least, image) => (image < least ? image : least));
}
