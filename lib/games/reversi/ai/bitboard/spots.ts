import { range } from '../../../range';
import { CELLS, evenBit, oddBit, oddMask, rowShift } from './layout';

const QUADRANT_MERITS = [
  [18, 4, 16, 12],
  [4, 2, 6, 8],
  [16, 6, 14, 10],
  [12, 8, 10, 0],
];

/** A cell, with all that a move into it needs worked out. */
export interface Spot {
  cell: number;
  row: number;
  column: number;
  quadrant: number;
  /** How good a move into it tends to be. */
  merit: number;
  /** See `oddMask` and `rowShift`. */
  inOdd: number;
  shift: number;
  /** Sets of cells, each in two words: itself, it and those around it, and its two diagonals. */
  even: number;
  odd: number;
  nearEven: number;
  nearOdd: number;
  fallingEven: number;
  fallingOdd: number;
  risingEven: number;
  risingOdd: number;
}

function spotOf(cell: number): Spot {
  const [row, column] = [cell >> 3, cell & 7];
  const wordOf = (bitOf: typeof evenBit, holds: (down: number, right: number) => boolean): number =>
    range(CELLS).reduce(
      (word, at) => (holds((at >> 3) - row, (at & 7) - column) ? word | bitOf(at) : word),
      0,
    );
  const isNear = (down: number, right: number): boolean => Math.abs(down) <= 1 && Math.abs(right) <= 1;
  return {
    cell,
    row,
    column,
    quadrant: (row >> 2) * 2 + (column >> 2),
    merit: QUADRANT_MERITS[Math.min(row, 7 - row)]![Math.min(column, 7 - column)]!,
    inOdd: oddMask(cell),
    shift: rowShift(cell),
    even: evenBit(cell),
    odd: oddBit(cell),
    nearEven: wordOf(evenBit, isNear),
    nearOdd: wordOf(oddBit, isNear),
    fallingEven: wordOf(evenBit, (down, right) => down === right),
    fallingOdd: wordOf(oddBit, (down, right) => down === right),
    risingEven: wordOf(evenBit, (down, right) => down === -right),
    risingOdd: wordOf(oddBit, (down, right) => down === -right),
  };
}

/** By cell. */
export const SPOTS: readonly Spot[] = range(CELLS).map(spotOf);
