/** A position as a run of cells, on one line or several, and the side to move after it. */
import { DISCS, EMPTY, SIZES } from '../board';
import { matchAt } from './tokens';

export interface Diagram {
  /** Null for a rule under a title. */
  board: string | null;
  toMove?: string;
  /** Whether scored moves follow it, as in an `.obf` file. */
  isScored?: boolean;
  /** Where the text goes on. */
  end: number;
}

/** It stops short of a word that begins with an X or an O. */
const CELLS = /[-.xo* \t]+(?<![a-z](?=[a-z]{2}))/iy;
const LINE_BREAK = /\n\s{0,9}/y;
const SIDE = /[\s,;:|"]{0,9}(black|white|[bwxo*])(?=[ "]{0,9}(?:$|[;,%#({\t]|to |[a-l]\d|pass|\d{1,2}\.))/imy;
/** In an `.obf` file, the moves after the semicolon have scores, and were not played. */
const TAIL = / ?to (?:move|play)\b|[ \t]{0,9};(?:[ \t]{0,9}\w{2,4} ?: ?[-+]?\d.*)?/iy;

const LONGEST_ROW = Math.max(...SIZES);
const isBoard = (count: number): boolean => SIZES.some((size) => size * size === count);

/** The side that a word, a letter or a disc names. */
export function sideIn(text: string): string {
  return /white|\b[wo]\b|○/i.test(text) ? DISCS[1] : DISCS[0];
}

/** The side to move, if it is named right after a board that ends at `from`. */
export function sideAfter(text: string, from: number): Omit<Diagram, 'board'> {
  const side = matchAt(SIDE, text, from);
  return side ? { toMove: sideIn(side[0]), ...tailAt(text, from + side[0].length) } : { end: from };
}

function tailAt(text: string, from: number): Pick<Diagram, 'isScored' | 'end'> {
  const tail = matchAt(TAIL, text, from)?.[0] ?? '';
  return { isScored: tail.includes(':'), end: from + tail.length };
}

export function readDiagram(text: string, from: number): Diagram {
  let [cells, end] = ['', from];
  for (let at = from, row; (row = matchAt(CELLS, text, at));) {
    cells += row[0].replace(/\s/g, '');
    end = at + row[0].length;
    const isRule = at === from && cells.length > LONGEST_ROW && !/[xo]/i.test(cells);
    const isWhole = isBoard(cells.length) || isBoard(cells.length - 1) || cells.length > LONGEST_ROW ** 2;
    const lineBreak = isRule || isWhole ? null : matchAt(LINE_BREAK, text, end);
    if (!lineBreak) break;
    at = end + lineBreak[0].length;
  }
  if (!/[xo]/i.test(cells)) return { board: null, end: Math.max(end, from + 1) };

  const board = cells.toUpperCase().replaceAll('*', DISCS[0]).replaceAll('.', EMPTY);
  if (!isBoard(board.length - 1)) return { board, ...sideAfter(text, end) };
  return { board: board.slice(0, -1), toMove: board.slice(-1), ...tailAt(text, end) };
}
