/**
 * A move flips along four lines: its row, its column and two diagonals. A multiplication gathers a line into
 * a byte, tables say what flips in it, and another multiplication spreads that back over the board.
 */
import { countBits } from '../bits';
import type { Frame } from './frame';
import type { Spot } from './spots';

/** A bit in each row of a word. To multiply by it copies a byte to all rows, or sums all rows in the top one. */
const EACH_ROW = 0x01010101;
/** Multipliers that move the low bits of a word's rows to every other bit of its top byte, and back. */
const GATHER_COLUMN = 0x01041040;
const SPREAD_COLUMN = 0x41041;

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
 * If a move into this empty cell is legal in `from`, writes the position after it to `to`. The
 * solver spends much of its time here, so it is one function, with no helper too large for V8 to inline.
 */
export function tryMove(from: Frame, spot: Spot, to: Frame): boolean {
  const { ownEven, ownOdd, foeEven, foeOdd } = from;
  if (((foeEven & spot.nearEven) | (foeOdd & spot.nearOdd)) === 0) return false;
  const { fallingEven, fallingOdd, risingEven, risingOdd, column: x, inOdd, shift } = spot;
  const place = x << 8;

  const row = flipsInLine(rowOf(ownEven, ownOdd, inOdd, shift), rowOf(foeEven, foeOdd, inOdd, shift), place);
  const column = flipsInLine(columnOf(ownEven, ownOdd, x), columnOf(foeEven, foeOdd, x), spot.row << 8);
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
  to.ownEven = foeEven & ~even;
  to.ownOdd = foeOdd & ~odd;
  to.foeEven = ownEven | even;
  to.foeOdd = ownOdd | odd;
  return true;
}

/** How many discs a move into the last empty cell flips. Every disc that is not the mover's is the foe's. */
export function countLastFlips(even: number, odd: number, spot: Spot): number {
  const place = spot.column << 8;
  return (
    COUNT_BETWEEN[place | rowOf(even, odd, spot.inOdd, spot.shift)]! +
    COUNT_BETWEEN[(spot.row << 8) | columnOf(even, odd, spot.column)]! +
    COUNT_BETWEEN[place | diagonalOf((even & spot.fallingEven) | (odd & spot.fallingOdd))]! +
    COUNT_BETWEEN[place | diagonalOf((even & spot.risingEven) | (odd & spot.risingOdd))]!
  );
}
