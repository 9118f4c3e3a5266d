import type { Seat } from '../../seat';
import type { Board } from '../board';
import { BitboardPosition } from './bitboard/bitboard-position';
import type { Weights } from './evaluation/weights';
import type { Position } from './position';
import { WidePosition } from './wide-position';

export function createPosition(board: Board, seat: Seat, weights: Weights): Position {
  return new (weights.patterns.size === 8 ? BitboardPosition : WidePosition)(board, seat, weights);
}
