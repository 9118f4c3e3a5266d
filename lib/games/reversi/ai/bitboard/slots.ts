/**
 * The solver lists the empty cells once, each in a slot, so that a set of them is one bit for each slot. `open` has
 * those that are still empty. `uneven` has those in a quadrant with an odd number left, where the mover is likely to
 * get the last move.
 */
import { range } from '../../../range';
import { Frame } from './frame';
import { SPOTS } from './spots';

/** Two sets of slots fit into one word. */
export const SLOTS = 16;

const BY_MERIT = [...SPOTS].sort((a, b) => b.merit - a.merit);

/** By slot. */
export const spotIn = BY_MERIT.slice(0, SLOTS);
/** By quadrant: its slots. */
export const slotsIn = new Int32Array(4);

const frames = range(SLOTS * SLOTS).map(() => new Frame());

/** The frame for a position with so many empty cells, after the move in this slot. */
export function frameFor(empties: number, slot: number): Frame {
  return frames[Math.imul(empties, SLOTS) | slot]!;
}

/** Fills the slots with the frame's empty cells, the best first, and returns `uneven`. */
export function fillSlots({ ownEven, ownOdd, foeEven, foeOdd }: Frame, empties: number): number {
  const even = ownEven | foeEven;
  const odd = ownOdd | foeOdd;
  for (let quadrant = 0; quadrant < 4; quadrant++) slotsIn[quadrant] = 0;
  for (let at = 0, slot = 0; slot < empties; at++) {
    const spot = BY_MERIT[at]!;
    if ((even & spot.even) | (odd & spot.odd)) continue;
    slotsIn[spot.quadrant]! |= 1 << slot;
    spotIn[slot++] = spot;
  }

  let uneven = 0;
  for (let slot = 0; slot < empties; slot++) uneven ^= slotsIn[spotIn[slot]!.quadrant]!;
  return uneven;
}
