import type { Pair, Seat } from '../../seat';
import type { Line } from '../line';

export const EARLY_END_REASONS = ['surrender', 'timeout', 'abandoned'] as const;

export interface EarlyEnd {
  loser: Seat;
  reason: (typeof EARLY_END_REASONS)[number];
}

/** By their names in PGN, such as `Event` and `Date`. Each name begins with a capital. */
export type Tags = Readonly<Partial<Record<string, string>>>;

/** A game as a file holds it. */
export interface GameRecord extends Line {
  /** Black's and White's. An unknown one is empty. */
  names?: Pair<string>;
  /** Absent unless something other than the count decided the game. */
  ending?: EarlyEnd;
  /** `Result` is among them only where neither the board nor `ending` says as much. */
  tags?: Tags;
  /** How long each move took, where that is known. */
  spentMs?: (number | null)[];
  /** The moves again, each followed by the lines that could replace it, in brackets: `f5d6(f6e6)c3`. */
  variations?: string;
}

export interface Imported extends GameRecord {
  /** On the board at the end. Empty cells count for nobody. */
  discs: Pair<number>;
  /** Whether neither side can move. */
  finished: boolean;
}

/** What can be wrong with a game that is read all the same. */
export const CAVEATS = ['encoding', 'side', 'variation'] as const;
export type Caveat = (typeof CAVEATS)[number];

/** Whether the record says that the game was decided, whatever moves are left on the board. */
export function hasVerdict({ ending, tags }: GameRecord): boolean {
  return ending !== undefined || tags?.Result !== undefined;
}
