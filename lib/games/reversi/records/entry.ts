/** What the readers of each notation hand to `read.ts`, which alone knows the rules. */
import type { Seat } from '../../seat';
import type { Setup } from '../line';
import type { EarlyEnd, Tags } from './record';

export interface WrittenMove {
  /** A cell in lower case, `pass`, or else whatever stood there. */
  text: string;
  /** Where the notation says whose move it is. */
  seat?: Seat;
  spentMs?: number;
  /** Whether it stands where its notation has no move, so that it is refused though it may be legal. */
  isMisplaced?: boolean;
  /** The lines that could be played in its place. */
  asides?: WrittenMove[][];
}

/** What a record says before its moves. */
export interface RecordHead {
  size?: number;
  start?: Setup;
  /** Whether the record does not name the side to move at its start. */
  isSideGuessed?: boolean;
  black?: string;
  white?: string;
  tags?: Tags;
  /** Whether this is a game even if it has no moves. */
  isGame?: boolean;
}

/** What a record may say anywhere. */
export interface Notes {
  ending?: EarlyEnd;
  /** As PGN writes it. */
  result?: string;
  /** Whether a player was out of time, and so passed with moves to spare. */
  hasLostTurns?: boolean;
}

/** What separates a run of moves from the one before: nothing, a line break, a blank line or a title. */
export type Joint = 'same' | 'line' | 'gap' | 'title';

/** Moves that stand together. In plain text they are one line, and the rest is what its layout tells. */
export interface Run {
  moves: WrittenMove[];
  joint: Joint;
  /** One or two moves written apart, as on a score sheet. */
  isRound?: boolean;
  /** Whether it is numbered as the middle of a game. */
  goesOn?: boolean;
  /** What the line is called, as in a list of openings. */
  name?: string;
  /** Words that stand just where a move would. They are a label and a name only at the ends of a game. */
  wordBefore?: WrittenMove;
  wordAfter?: WrittenMove;
}

export type Flaw = 'unclosed' | 'cutShort' | 'otherGame' | 'otherRules' | 'otherWthor' | 'size' | 'position';

export type Entry =
  | { type: 'open' }
  | { type: 'head'; head: RecordHead }
  | { type: 'notes'; notes: Notes }
  | { type: 'moves'; run: Run }
  | { type: 'flaw'; flaw: Flaw };

export const PASS_WORDS = 'pass|pa|ps|--|@@';

/** Far more than a game has. It bounds what a scanner holds, since the fault in a longer one comes much earlier. */
export const MOST_WORDS = 10_000;

/** How PlayStrategy marks a move. It counts rows from the bottom. */
export const DROP = 'p@';
