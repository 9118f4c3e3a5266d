import { z } from 'zod';
import { cellSchema } from '../cell-schema';
import type { Game } from '../game';
import { RANDOM_OPENING } from '../opening';
import { ahead, type Pair, type Seat } from '../seat';
import { countDiscs } from './board';
import { movesOf, statesOf } from './line';
import { optionsSchema } from './options';
import { blackScore } from './records/result';
import { pass, play, type ReversiState } from './rules';
import { viewOf, type ReversiView } from './view';

const action = z.strictObject({ type: z.literal('place'), cell: cellSchema });

export type ReversiOptions = z.infer<typeof optionsSchema>;
export type ReversiAction = z.infer<typeof action>;

export type { ReversiView };

function start({ size, opening = '' }: ReversiOptions): ReversiState {
  const state = statesOf({ size, moves: opening })[movesOf(opening).length];
  if (!state || opening === RANDOM_OPENING) throw new RangeError(`A game cannot start from "${opening}"`);
  return state;
}

function leader(state: ReversiState): Seat | null {
  return ahead(countDiscs(state.board));
}

function finalDiscs({ board, size }: ReversiState): Pair<number> {
  const black = blackScore(countDiscs(board), size * size);
  return [black, size * size - black];
}

export const reversi: Game<ReversiOptions, ReversiState, ReversiAction, ReversiView> = {
  options: optionsSchema,
  samples: [{ size: 10 }, { size: 12 }, { opening: 'f5d6c3' }],
  action,
  secrets: false,
  takebacks: true,
  start,
  toAct: ({ turn }) => (turn === null ? [] : [turn]),
  play: (state, seat, { cell }) => play(state, seat, cell),
  outcome: (state) => (state.turn === null ? { winner: leader(state) } : null),
  score: ({ board }) => countDiscs(board),
  discs: { total: ({ size }) => size * size, count: finalDiscs },
  stop: (state) => ({ ...state, turn: null, legal: [] }),
  view: viewOf,
  viewAction: (_state, { action: { type, cell } }) => ({ type, cell }),
  passing: { skip: pass, leader },
};
