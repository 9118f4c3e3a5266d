/** What the readers of each notation hand to `read.ts`, which alone knows the rules. */
import type { Seat } from '../../seat';
import type { Setup } from '../line';
import type { EarlyEnd } from './record';

export interface WrittenMove {
  /** A cell in lower case, `pass`, or else whatever stood there. */
  text: string;
  /** Where the notation says whose move it is. */
  seat?: Seat;
}

/** What a record says before its moves. */
export interface RecordHead {
  size?: number;
  start?: Setup;
  black?: string;
  white?: string;
  /** Whether this is a game even if it has no moves. */
  isGame?: boolean;
}

/** What a record may say anywhere. */
export interface Notes {
  ending?: EarlyEnd;
  /** Whether a player was out of time, and so passed with moves to spare. */
  hasLostTurns?: boolean;
}

/** What separates a run of moves from the one before: nothing, a line break, a blank line or a title. */
export type Joint = 'same' | 'line' | 'gap' | 'title';

export type Flaw = 'unclosed' | 'otherGame' | 'size' | 'position';

export type Entry =
  | { type: 'open' }
  | { type: 'head'; head: RecordHead }
  | { type: 'notes'; notes: Notes }
  | { type: 'moves'; moves: WrittenMove[]; joint: Joint }
  | { type: 'flaw'; flaw: Flaw };

export const PASS_WORDS = 'pass|pa|ps|--|@@';
