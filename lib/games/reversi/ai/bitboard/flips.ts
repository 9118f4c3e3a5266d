/**
 * A move flips along four lines: its row, its column and two diagonals. A multiplication gathers a line into
 * a byte, tables say what flips in it, and another multiplication spreads that back over the board.
 */
import { range } from '../../../range';
import { countBits } from '../bits';
import { CELLS, evenBit, oddBit } from './layout';

/** A bit in each row of a word. To multiply by it copies a byte to all rows, or sums all rows in the top one. */
const EACH_ROW = 0x01010101;

/** By cell: its falling diagonal in the even and the odd rows, and then its rising one. */
const DIAGONALS = Int32Array.from(
  range(CELLS).flatMap((cell) =>
    [1, -1].flatMap((slope) => {
      const line = range(CELLS).filter((to) => (to >> 3) - (cell >> 3) === slope * ((to & 7) - (cell & 7)));
      return [evenBit, oddBit].map((bitOf) => line.reduce((word, to) => word | bitOf(to), 0));
    }),
  ),
);

/** A table by a place in a line and a byte, of what `outward` finds on both sides of the place. */
function lineTable(outward: (byte: number, place: number, step: number) => number): Uint8Array {
  return new Uint8Array(8 * 256).map(
    (_, at) => outward(at & 0xff, at >> 8, 1) | outward(at & 0xff, at >> 8, -1),
  );
}

/** By the foe's discs: the cells where an own disc would enclose some. */
const ANCHORS = lineTable((foe, place, step) => {
  let end = place + step;
  while (end >= 0 && (foe >> end) & 1) end += step;
  return end >= 0 ? 1 << end : 0;
});

/** By own discs: the cells between the place and the nearest of them. */
const BETWEEN = lineTable((own, place, step) => {
  let cells = 0;
  for (let at = place + step; at >= 0 && at < 8; at += step) {
    if ((own >> at) & 1) return cells;
    cells |= 1 << at;
  }
  return 0;
});

const COUNT_BETWEEN = BETWEEN.map(countBits);

function rowOf(even: number, odd: number, cell: number): number {
  const inOdd = (cell << 28) >> 31;
  return ((even ^ ((even ^ odd) & inOdd)) >>> ((cell >> 1) & 24)) & 0xff;
}

function columnOf(even: number, odd: number, column: number): number {
  return Math.imul(((even >>> column) & EACH_ROW) | (((odd >>> column) & EACH_ROW) << 1), 0x01041040) >>> 24;
}

function diagonalOf(even: number, odd: number, at: number): number {
  return Math.imul((even & DIAGONALS[at]!) | (odd & DIAGONALS[at + 1]!), EACH_ROW) >>> 24;
}

function flipsInLine(own: number, foe: number, place: number): number {
  return BETWEEN[(place << 8) | (ANCHORS[(place << 8) | foe]! & own)]!;
}

/** What a move flips, a byte for each of its four lines. It is 0 exactly when the move is illegal. */
export function flipLines(
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
  cell: number,
): number {
  const column = cell & 7;
  const falling = cell << 2;
  const rising = falling + 2;
  return (
    flipsInLine(rowOf(ownEven, ownOdd, cell), rowOf(foeEven, foeOdd, cell), column) |
    (flipsInLine(columnOf(ownEven, ownOdd, column), columnOf(foeEven, foeOdd, column), cell >> 3) << 8) |
    (flipsInLine(diagonalOf(ownEven, ownOdd, falling), diagonalOf(foeEven, foeOdd, falling), column) << 16) |
    (flipsInLine(diagonalOf(ownEven, ownOdd, rising), diagonalOf(foeEven, foeOdd, rising), column) << 24)
  );
}

/** The discs that `flipLines` names, in the even rows (`word` 0) or the odd ones (1). */
export function flipsIn(word: number, lines: number, cell: number): number {
  const inRow = (lines & 0xff & ((((cell >> 3) ^ ~word) << 31) >> 31)) << ((cell >> 1) & 24);
  const inColumn = (Math.imul((lines >> (8 + word)) & 0x55, 0x41041) & EACH_ROW) << (cell & 7);
  const falling = Math.imul((lines >> 16) & 0xff, EACH_ROW) & DIAGONALS[(cell << 2) + word]!;
  const rising = Math.imul(lines >>> 24, EACH_ROW) & DIAGONALS[(cell << 2) + word + 2]!;
  return inRow | inColumn | falling | rising;
}

/** How many discs a move into the last empty cell flips. Every disc that is not the mover's is the foe's. */
export function countLastFlips(ownEven: number, ownOdd: number, cell: number): number {
  const column = cell & 7;
  return (
    COUNT_BETWEEN[(column << 8) | rowOf(ownEven, ownOdd, cell)]! +
    COUNT_BETWEEN[((cell >> 3) << 8) | columnOf(ownEven, ownOdd, column)]! +
    COUNT_BETWEEN[(column << 8) | diagonalOf(ownEven, ownOdd, cell << 2)]! +
    COUNT_BETWEEN[(column << 8) | diagonalOf(ownEven, ownOdd, (cell << 2) + 2)]!
  );
}
