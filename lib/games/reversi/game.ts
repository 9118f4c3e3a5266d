import { z } from 'zod';
import { cellName } from '../cell';
import { cellSchema } from '../cell-schema';
import type { Game } from '../game';
import { ahead, type Pair, type Seat } from '../seat';
import { countDiscs, SIZES, type Board, type Size } from './board';
import { pass, play, start, type ReversiState } from './rules';

const options = z.strictObject({ size: z.literal(SIZES).default(8) });
const action = z.strictObject({ type: z.literal('place'), cell: cellSchema });

export type ReversiOptions = z.infer<typeof options>;
export type ReversiAction = z.infer<typeof action>;

export interface ReversiView {
  size: Size;
  board: Board;
  /** The cells open to the side to move. */
  legal: string[];
  discs: Pair<number>;
  moves: ReversiState['moves'];
}

function leader(state: ReversiState): Seat | null {
  return ahead(countDiscs(state.board));
}

export const reversi: Game<ReversiOptions, ReversiState, ReversiAction, ReversiView> = {
  options,
  samples: [{ size: 10 }, { size: 12 }],
  action,
  secrets: false,
  start: ({ size }) => start(size),
  toAct: ({ turn }) => (turn === null ? [] : [turn]),
  play: (state, seat, { cell }) => play(state, seat, cell),
  outcome: (state) => (state.turn === null ? { winner: leader(state) } : null),
  stop: (state) => ({ ...state, turn: null, legal: [] }),
  view: ({ size, board, legal, moves }) => ({
    size,
    board,
    legal: legal.map((cell) => cellName(cell, size)),
    discs: countDiscs(board),
    moves,
  }),
  viewAction: (_state, { action: { type, cell } }) => ({ type, cell }),
  passing: { skip: pass, leader },
};
