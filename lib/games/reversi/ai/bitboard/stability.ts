import { countPair } from '../bits';
import { DISC, INFINITE } from '../score';
import type { Frame } from './frame';
import { CELLS } from './layout';

const COLUMN_A = 0x01010101;
const COLUMN_H = COLUMN_A << 7;
const SIDES = COLUMN_A | COLUMN_H;
const TOP_ROW = 0xff;
const BOTTOM_ROW = TOP_ROW << 24;

/** Of the foe's discs, usually this many and one more for each empty cell are not stable. */
const LOOSE_DISCS = 5;

function left(word: number): number {
  return (word & ~COLUMN_A) >>> 1;
}

function right(word: number): number {
  return (word & ~COLUMN_H) << 1;
}

/** The rows of a word that have no empty cell. */
function fullRows(discs: number): number {
  let full = discs & (discs >>> 4);
  full &= full >>> 2;
  return Math.imul(full & (full >>> 1) & COLUMN_A, 0xff);
}

function fullColumns(even: number, odd: number): number {
  let full = even & odd;
  full &= full >>> 16;
  return Math.imul(full & (full >>> 8) & 0xff, COLUMN_A);
}

/**
 * Counts discs of one side that can never be flipped, though not all of them. Such a disc is safe along all
 * four lines: the line is full, or beside the disc on it lies the board's rim or another such disc.
 */
export function countStable(even: number, odd: number, otherEven: number, otherOdd: number): number {
  const rowsEven = fullRows(even | otherEven) | SIDES;
  const rowsOdd = fullRows(odd | otherOdd) | SIDES;
  const columns = fullColumns(even | otherEven, odd | otherOdd);

  // An empty cell opens both its diagonals, from end to end.
  let fallingEven = ~(even | otherEven);
  let fallingOdd = ~(odd | otherOdd);
  let risingEven = fallingEven;
  let risingOdd = fallingOdd;
  for (let step = 0; step < 4; step++) {
    fallingEven |= right(fallingOdd << 8) | left(fallingOdd);
    fallingOdd |= right(fallingEven) | left(fallingEven >>> 8);
    risingEven |= left(risingOdd << 8) | right(risingOdd);
    risingOdd |= left(risingEven) | right(risingEven >>> 8);
  }

  let stableEven = 0;
  let stableOdd = 0;
  for (;;) {
    const above = stableOdd << 8;
    const nextEven =
      even &
      (rowsEven | (stableEven << 1) | (stableEven >>> 1)) &
      (TOP_ROW | columns | above | stableOdd) &
      (TOP_ROW |
        SIDES |
        ((~fallingEven | (above << 1) | (stableOdd >>> 1)) &
          (~risingEven | (above >>> 1) | (stableOdd << 1))));
    const below = nextEven >>> 8;
    const nextOdd =
      odd &
      (rowsOdd | (stableOdd << 1) | (stableOdd >>> 1)) &
      (BOTTOM_ROW | columns | nextEven | below) &
      (BOTTOM_ROW |
        SIDES |
        ((~fallingOdd | (nextEven << 1) | (below >>> 1)) & (~risingOdd | (nextEven >>> 1) | (below << 1))));
    if (nextEven === stableEven && nextOdd === stableOdd) return countPair(stableEven, stableOdd);
    stableEven = nextEven;
    stableOdd = nextOdd;
  }
}

/** An upper bound on the mover's score, from the foe's stable discs. They are counted only if it might be `alpha` or less. */
export function ceilingOf(
  { ownEven, ownOdd, foeEven, foeOdd }: Frame,
  alpha: number,
  empties: number,
): number {
  const likelyStable = countPair(foeEven, foeOdd) - empties - LOOSE_DISCS;
  if ((CELLS - 2 * likelyStable) * DISC > alpha) return INFINITE;
  return (CELLS - 2 * countStable(foeEven, foeOdd, ownEven, ownOdd)) * DISC;
}
