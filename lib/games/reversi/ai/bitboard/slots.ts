/**
 * The solver lists the empty cells once, each in a slot, so that a set of them is one bit for each slot. `open` has
 * those that are still empty. `uneven` has those in a quadrant with an odd number left, where the mover is likely to
 * get the last move.
 */
import { range } from '../../../range';
import { FOE_EVEN, FOE_ODD, OWN_EVEN, OWN_ODD, SLOTS, words } from './frames';
import { CELLS, evenBit, oddBit } from './layout';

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

const BY_MERIT = Uint8Array.from(range(CELLS).sort((a, b) => MERITS[b]! - MERITS[a]!));

/** The top bits of a cell's row and column. */
const QUADRANT_BITS = 0b100100;

/** By slot: its cell, and the slots of its quadrant. */
export const cells = new Uint8Array(SLOTS);
export const quadrants = new Int32Array(SLOTS);

/** Fills the slots with the frame's empty cells, the best first, and returns `uneven`. */
export function fillSlots(frame: number): number {
  const even = words[frame + OWN_EVEN]! | words[frame + FOE_EVEN]!;
  const odd = words[frame + OWN_ODD]! | words[frame + FOE_ODD]!;
  let count = 0;
  for (let at = 0; at < CELLS; at++) {
    const cell = BY_MERIT[at]!;
    if (((even & evenBit(cell)) | (odd & oddBit(cell))) === 0) cells[count++] = cell;
  }

  let uneven = 0;
  for (let slot = 0; slot < count; slot++) {
    let quadrant = 0;
    for (let other = 0; other < count; other++) {
      if (((cells[other]! ^ cells[slot]!) & QUADRANT_BITS) === 0) quadrant |= 1 << other;
    }
    quadrants[slot] = quadrant;
    uneven ^= quadrant;
  }
  return uneven;
}
