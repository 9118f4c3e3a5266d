/** Tells a line of moves from a title, in text that people type. */
import { PASS } from '../rules';
import { PASS_WORDS } from './entry';

/** Any letter, so that a slip of the finger is refused as a move and not skipped as a word. */
const MOVE = new RegExp(String.raw`([a-z]\d\d?|${PASS_WORDS})`);
const IS_MOVE = new RegExp(`^${MOVE.source}$`);
const IS_PASS = new RegExp(`^(?:${PASS_WORDS})$`);
const IS_CELL = /^[a-l](?:[1-9]|1[0-2])$/;
const FILLER = /^(?:\d*|[bw]|black|white|moves?|and|then)$/;

/** The share of a word that must be moves for the rest to count as a slip. */
const MOSTLY = 2 / 3;

/** Adds a word to a line: as its moves if it is a run of them, and not at all if it says nothing. */
export function addWord(line: string[], word: string): void {
  if (IS_CELL.test(word)) return void line.push(word);
  if (FILLER.test(word)) return;
  // The odd pieces are moves, and the even ones what stands between them.
  const pieces = word.replace(/^\d+/, '').split(MOVE);
  const inMoves = pieces.reduce((sum, piece, index) => sum + (index % 2) * piece.length, 0);
  if (inMoves < word.length * MOSTLY) return void line.push(word);
  for (const piece of pieces) if (piece !== '') line.push(IS_PASS.test(piece) ? PASS : piece);
}

/** Where the moves begin in a line, which may open with a label. Null for a title. */
export function firstMoveIn(line: readonly string[], followsMoves: boolean): number | null {
  const isCell = (word = ''): boolean => IS_CELL.test(word);
  const [first = ''] = line;
  if (followsMoves && IS_MOVE.test(first)) return 0;
  if ((isCell(first) || first === PASS) && line.every((word) => IS_MOVE.test(word))) return 0;
  if (isCell(first) && line.filter(isCell).length > 1) return 0;
  const pair = line.findIndex((word, index) => isCell(word) && isCell(line[index + 1]));
  return pair === -1 ? null : pair;
}
