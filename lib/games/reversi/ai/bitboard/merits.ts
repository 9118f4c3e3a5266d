import { range } from '../../../range';
import { CELLS } from './layout';

const QUADRANT_MERITS = [
  [18, 4, 16, 12],
  [4, 2, 6, 8],
  [16, 6, 14, 10],
  [12, 8, 10, 0],
];

/** How good a move into each cell tends to be. */
export const MERITS = Uint8Array.from(range(CELLS), (cell) => {
  const [row, column] = [cell >> 3, cell & 7];
  return QUADRANT_MERITS[Math.min(row, 7 - row)]![Math.min(column, 7 - column)]!;
});

export const BY_MERIT = Uint8Array.from(range(CELLS).sort((a, b) => MERITS[b]! - MERITS[a]!));
