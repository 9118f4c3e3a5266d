/**
 * A move flips along four lines: its row, its column and two diagonals. A multiplication gathers a line into
 * a byte, tables say what flips in it, and another multiplication spreads that back over the board.
 */
import { range } from '../../../range';
import { countBits } from '../bits';
import { FOE_EVEN, FOE_ODD, OWN_EVEN, OWN_ODD, words } from './frames';
import { CELLS, evenBit, oddBit, oddMask, rowShift } from './layout';

/** A bit in each row of a word. To multiply by it copies a byte to all rows, or sums all rows in the top one. */
const EACH_ROW = 0x01010101;
/** Multipliers that move the low bits of a word's rows to every other bit of its top byte, and back. */
const GATHER_COLUMN = 0x01041040;
const SPREAD_COLUMN = 0x41041;

/** By cell: its diagonal of this slope, in the word that `bitOf` stands for. */
function diagonals(slope: number, bitOf: typeof evenBit): Int32Array {
  const idOf = (cell: number): number => (cell >> 3) - slope * (cell & 7);
  return Int32Array.from(range(CELLS), (cell) =>
    range(CELLS).reduce((word, other) => (idOf(other) === idOf(cell) ? word | bitOf(other) : word), 0),
  );
}

const FALLING_EVEN = diagonals(1, evenBit);
const FALLING_ODD = diagonals(1, oddBit);
const RISING_EVEN = diagonals(-1, evenBit);
const RISING_ODD = diagonals(-1, oddBit);

/** A table of what `outward` finds on both sides of a place in a line. Its index is `(place << 8) | byte`. */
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

function rowOf(even: number, odd: number, inOdd: number, shift: number): number {
  return (((even & ~inOdd) | (odd & inOdd)) >>> shift) & 0xff;
}

function columnOf(even: number, odd: number, column: number): number {
  return (
    Math.imul(((even >>> column) & EACH_ROW) | (((odd >>> column) & EACH_ROW) << 1), GATHER_COLUMN) >>> 24
  );
}

function diagonalOf(discs: number): number {
  return Math.imul(discs, EACH_ROW) >>> 24;
}

function flipsInLine(own: number, foe: number, place: number): number {
  return BETWEEN[place | (ANCHORS[place | foe]! & own)]!;
}

/**
 * If a move into this empty cell is legal in frame `from`, writes the position after it to frame `to`. The
 * solver spends two fifths of its time here, so it is one function, with no helper too large for V8 to inline.
 */
export function tryMove(from: number, cell: number, to: number): boolean {
  const foeEven = words[from + FOE_EVEN]!;
  const foeOdd = words[from + FOE_ODD]!;
  const ownEven = words[from + OWN_EVEN]!;
  const ownOdd = words[from + OWN_ODD]!;
  const fallingEven = FALLING_EVEN[cell]!;
  const fallingOdd = FALLING_ODD[cell]!;
  const risingEven = RISING_EVEN[cell]!;
  const risingOdd = RISING_ODD[cell]!;
  const x = cell & 7;
  const place = x << 8;
  const inOdd = oddMask(cell);
  const shift = rowShift(cell);

  const row = flipsInLine(rowOf(ownEven, ownOdd, inOdd, shift), rowOf(foeEven, foeOdd, inOdd, shift), place);
  const column = flipsInLine(columnOf(ownEven, ownOdd, x), columnOf(foeEven, foeOdd, x), (cell >> 3) << 8);
  const falling = flipsInLine(
    diagonalOf((ownEven & fallingEven) | (ownOdd & fallingOdd)),
    diagonalOf((foeEven & fallingEven) | (foeOdd & fallingOdd)),
    place,
  );
  const rising = flipsInLine(
    diagonalOf((ownEven & risingEven) | (ownOdd & risingOdd)),
    diagonalOf((foeEven & risingEven) | (foeOdd & risingOdd)),
    place,
  );
  if ((row | column | falling | rising) === 0) return false;

  const inRow = (row | (1 << x)) << shift;
  const fallings = Math.imul(falling, EACH_ROW);
  const risings = Math.imul(rising, EACH_ROW);
  const even =
    (inRow & ~inOdd) |
    ((Math.imul(column & 0x55, SPREAD_COLUMN) & EACH_ROW) << x) |
    (fallings & fallingEven) |
    (risings & risingEven);
  const odd =
    (inRow & inOdd) |
    ((Math.imul((column >> 1) & 0x55, SPREAD_COLUMN) & EACH_ROW) << x) |
    (fallings & fallingOdd) |
    (risings & risingOdd);
  words[to + OWN_EVEN] = foeEven & ~even;
  words[to + OWN_ODD] = foeOdd & ~odd;
  words[to + FOE_EVEN] = ownEven | even;
  words[to + FOE_ODD] = ownOdd | odd;
  return true;
}

/** How many discs a move into the last empty cell flips. Every disc that is not the mover's is the foe's. */
export function countLastFlips(even: number, odd: number, cell: number): number {
  const place = (cell & 7) << 8;
  return (
    COUNT_BETWEEN[place | rowOf(even, odd, oddMask(cell), rowShift(cell))]! +
    COUNT_BETWEEN[((cell >> 3) << 8) | columnOf(even, odd, cell & 7)]! +
    COUNT_BETWEEN[place | diagonalOf((even & FALLING_EVEN[cell]!) | (odd & FALLING_ODD[cell]!))]! +
    COUNT_BETWEEN[place | diagonalOf((even & RISING_EVEN[cell]!) | (odd & RISING_ODD[cell]!))]!
  );
}
