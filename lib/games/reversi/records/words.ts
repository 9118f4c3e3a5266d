/** Which words are moves, and which could be. */
import { PASS } from '../rules';
import { DROP, PASS_WORDS, type WrittenMove } from './entry';
import type { Token } from './tokens';

/** With its place in the text. */
export interface Word extends WrittenMove {
  from: number;
  to: number;
}

/** Any letter, so that a slip of the finger is refused as a move and not skipped as a word. */
const MOVE = new RegExp(String.raw`([a-z]\d\d?|${PASS_WORDS})`);
const IS_PASS = new RegExp(`^(?:${PASS_WORDS})$`);
const IS_CELL = /^(?:p@)?[a-l](?:[1-9]|1[0-2])$/;
const IS_RUN = /^[a-l][1-9]|[a-l]\d\d?[a-l]\d/;
const NUMBERED = /^(\d{1,3})((?:[a-l]\d\d?){1,2})$/;

/** On any of the boards. */
const FIRST_MOVES = new Set(['c4', 'd3', 'e6', 'f5', 'd5', 'e4', 'f7', 'g6', 'g8', 'h7']);

/** The share of a word that must be moves for the rest to count as a slip. */
const MOSTLY = 2 / 3;

/** The most characters that a mistyped move has. */
export const LONGEST_SLIP = 4;

export function isCell(word?: WrittenMove): boolean {
  return word !== undefined && IS_CELL.test(word.text);
}

/** Whether a game can start with it. */
export function canOpen(word?: WrittenMove): boolean {
  return FIRST_MOVES.has(word?.text.replace(DROP, '') ?? '');
}

export function isMove(word?: WrittenMove): boolean {
  return word?.text === PASS || isCell(word);
}

export function isNumber({ text }: WrittenMove): boolean {
  return /^\d+$/.test(text);
}

export function isFiller({ text }: WrittenMove): boolean {
  return /^(?:black|white|moves?|plays?|and|then|[黑黒白])$/.test(text);
}

/** Whether a word, as it was written, begins as a name or a title does. */
export function isCapitalised(written: string): boolean {
  return /^(?:\p{Lu}\p{Ll}{2}|\p{Lo})/u.test(written);
}

/** Whether a word, as it was written, is about as long as a move and no name: `zz`, `5f` or `cc3`, but not `Al` or `2nd`. */
export function couldBeMove(written: string): boolean {
  if (/^\d+(?:st|nd|rd|th)$/i.test(written)) return false;
  if (/\d/.test(written)) return written.length <= LONGEST_SLIP || written.toLowerCase().startsWith(DROP);
  return /^[a-z\ufffd]{1,2}$/i.test(written) && !/^[A-Z][a-z]$/.test(written);
}

function piecesOf(word: string): string[] {
  if (word.length <= 2 || word.startsWith(DROP)) return [word];
  const [, number, moves] = NUMBERED.exec(word) ?? [];
  if (number && moves) return [number, ...piecesOf(moves)];
  // The odd pieces are moves, and the even ones what stands between them.
  const pieces = word.split(MOVE);
  const inMoves = pieces.reduce((sum, piece, index) => sum + (index % 2) * piece.length, 0);
  return inMoves >= word.length * MOSTLY || IS_RUN.test(word) ? pieces : [word];
}

/** A word, or each of its moves if it is a run of them. */
export function wordsOf({ text, index }: Token): Word[] {
  const words: Word[] = [];
  let from = index;
  for (const piece of piecesOf(text.toLowerCase())) {
    if (piece === '') continue;
    words.push({ text: IS_PASS.test(piece) ? PASS : piece, from, to: (from += piece.length) });
  }
  return words;
}
