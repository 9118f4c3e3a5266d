import type { Pair, Seat } from '../../seat';
import type { Line } from '../line';

export const EARLY_END_REASONS = ['surrender', 'timeout', 'abandoned'] as const;

export interface EarlyEnd {
  loser: Seat;
  reason: (typeof EARLY_END_REASONS)[number];
}

/** A game as a file holds it. */
export interface GameRecord extends Line {
  /** Black's and White's. An unknown one is empty. */
  names?: Pair<string>;
  /** Absent unless something other than the count decided the game. */
  ending?: EarlyEnd;
}

export interface Imported extends GameRecord {
  /** On the board at the end. Empty cells count for nobody. */
  discs: Pair<number>;
  /** Whether neither side can move. */
  finished: boolean;
}
