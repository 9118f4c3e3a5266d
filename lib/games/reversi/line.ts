/** A line is a game, or a part of one, apart from any match: where it starts and what was played. */
import { opponent, type Seat } from '../seat';
import { DISCS, legalCells, ownerOf, SIZES, startingBoard, type Board, type Size } from './board';
import { pass, play, start, type ReversiState } from './rules';

/** A turn lost to the clock. A forced pass is never written, since the position implies it. */
export const SKIP = '--';

const MOVE = /[a-l][1-9]\d?|--/g;

export function sizeOf(board: Board): Size | undefined {
  return SIZES.find((size) => size * size === board.length);
}

export interface Setup {
  board: Board;
  toMove: (typeof DISCS)[Seat];
}

export interface Line {
  size: Size;
  /** Absent for the usual start. */
  start?: Setup;
  /** Run together, as in `f5d6c3`. */
  moves: string;
  /** How many of them a match started from, which were no player's choice. */
  openingMoves?: number;
}

export function movesOf(moves: string): string[] {
  return moves.match(MOVE) ?? [];
}

/** Moves as people type them, made into a line's. */
export function runTogether(typed: string): string {
  return typed.toLowerCase().replace(/[\s,]/g, '');
}

export function isSetup(setup: { board: string; toMove: string }): setup is Setup {
  const { board, toMove } = setup;
  return sizeOf(board) !== undefined && /^[XO-]*$/.test(board) && ownerOf(toMove) !== undefined;
}

export function usualSetup(size: Size): Setup {
  return { board: startingBoard(size), toMove: DISCS[0] };
}

export function isUsual({ board, toMove }: Setup, size: Size): boolean {
  return toMove === DISCS[0] && board === startingBoard(size);
}

export function seatToMove({ toMove }: Pick<Setup, 'toMove'>): Seat {
  return toMove === DISCS[0] ? 0 : 1;
}

export function setupOf({ board, turn }: ReversiState): Setup {
  return { board, toMove: DISCS[turn ?? 0] };
}

export function firstState({ size, start: setup }: Omit<Line, 'moves'>): ReversiState {
  if (!setup) return start(size);
  const turn = seatToMove(setup);
  const state = { size, board: setup.board, turn, legal: legalCells(setup.board, turn), moves: '' };
  return state.legal.length > 0 ? state : pass(state, turn);
}

/** Null for a move that is not legal. */
export function stateAfter(state: ReversiState, move: string): ReversiState | null {
  if (state.turn === null) return null;
  if (move === SKIP) {
    const next = pass(state, state.turn);
    return next.turn === opponent(state.turn) ? next : null;
  }
  const played = play(state, state.turn, move);
  return played.ok ? played.state : null;
}

/** The start, and the state after each move. It stops short at a move that is not legal. */
export function statesOf(line: Line): ReversiState[] {
  let state: ReversiState | null = firstState(line);
  const states = [state];
  for (const move of movesOf(line.moves)) {
    state = stateAfter(state, move);
    if (!state) break;
    states.push(state);
  }
  return states;
}

/** The line of a match, from its view's list of turns, in which both kinds of pass look alike. */
export function lineOfTurns(size: Size, turns: string): Line {
  let state = start(size);
  let moves = '';
  turns.split(' ').forEach((turn, index) => {
    if (state.turn !== index % 2) return;
    const move = movesOf(turn)[0] ?? SKIP;
    const next = turn === '' ? null : stateAfter(state, move);
    if (!next) return;
    state = next;
    moves += move;
  });
  return { size, moves };
}
