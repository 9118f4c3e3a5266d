import { cellName } from '../cell';
import type { Pair } from '../seat';
import { countDiscs, type Board, type Size } from './board';
import type { ReversiState } from './rules';

export interface ReversiView {
  size: Size;
  board: Board;
  /** The cells open to the side to move. */
  legal: string[];
  discs: Pair<number>;
  moves: ReversiState['moves'];
}

/** Apart from `game.ts`, whose schemas would bring zod into a browser. */
export function viewOf({ size, board, legal, moves }: ReversiState): ReversiView {
  return { size, board, legal: legal.map((cell) => cellName(cell, size)), discs: countDiscs(board), moves };
}
