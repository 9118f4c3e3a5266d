/**
 * Reversi. Black moves first. A move puts a disc so that it encloses at least one straight line of the
 * opponent's discs, and flips every such line. A player with no move passes. When neither has one, the game
 * is over and more discs win.
 */
import { cellIndex } from '../cell';
import type { Played } from '../game';
import { opponent, type Seat } from '../seat';
import { EMPTY, legalCells, place, startingBoard, type Board, type Size } from './board';

export const PASS = 'pass';

export interface ReversiState {
  size: Size;
  board: Board;
  /** Null once the game is over. */
  turn: Seat | null;
  legal: readonly number[];
  /** Every turn so far, black's first, separated by spaces: a cell or `pass`. */
  moves: string;
}

export function start(size: Size): ReversiState {
  const board = startingBoard(size);
  return { size, board, turn: 0, legal: legalCells(board, 0), moves: '' };
}

function record(moves: string, move: string): string {
  // `join` makes one flat string, which serialises faster than two that are chained.
  return moves === '' ? move : [moves, move].join(' ');
}

export function lastMove(moves: string): { seat: Seat; cell: string } | null {
  const turns = moves.split(' ');
  const index = turns.findLastIndex((move) => move !== PASS);
  const cell = turns[index];
  return cell ? { seat: index % 2 === 0 ? 0 : 1, cell } : null;
}

export function pass({ size, board, moves }: ReversiState, seat: Seat): ReversiState {
  const turn = opponent(seat);
  const legal = legalCells(board, turn);
  return legal.length > 0
    ? { size, board, turn, legal, moves: record(moves, PASS) }
    : { size, board, turn: null, legal, moves };
}

export function play(state: ReversiState, seat: Seat, cell: string): Played<ReversiState> {
  const { size } = state;
  const index = cellIndex(cell, size);
  if (index === null) return { ok: false, rule: 'off-board' };
  if (state.board[index] !== EMPTY) return { ok: false, rule: 'cell-taken' };
  if (!state.legal.includes(index)) return { ok: false, rule: 'flips-nothing' };

  const board = place(state.board, seat, index);
  const turn = opponent(seat);
  const next = { size, board, turn, legal: legalCells(board, turn), moves: record(state.moves, cell) };
  return { ok: true, state: next.legal.length > 0 ? next : pass(next, turn) };
}
