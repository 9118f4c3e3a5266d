/**
 * A frame is a position in shared scratch memory, named by where it starts. The solver makes each move by
 * writing a new frame, so it has nothing to take back and nothing to allocate.
 */
import { countBits } from '../bits';

export const OWN_EVEN = 0;
export const OWN_ODD = 1;
export const FOE_EVEN = 2;
export const FOE_ODD = 3;
const FRAME_WORDS = 4;

/** The solver takes no more empty cells than this, so it needs no more frames than this squared. */
export const SLOTS = 16;

export const words = new Int32Array(SLOTS * SLOTS * FRAME_WORDS);

/** The frame for a position with so many empty cells, after the move in this slot. */
export function frameFor(empties: number, slot: number): number {
  return (empties * SLOTS + slot) * FRAME_WORDS;
}

export function writeFrame(
  frame: number,
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
): void {
  words[frame + OWN_EVEN] = ownEven;
  words[frame + OWN_ODD] = ownOdd;
  words[frame + FOE_EVEN] = foeEven;
  words[frame + FOE_ODD] = foeOdd;
}

export function passIn(frame: number): void {
  writeFrame(
    frame,
    words[frame + FOE_EVEN]!,
    words[frame + FOE_ODD]!,
    words[frame + OWN_EVEN]!,
    words[frame + OWN_ODD]!,
  );
}

export function countFoe(frame: number): number {
  return countBits(words[frame + FOE_EVEN]!) + countBits(words[frame + FOE_ODD]!);
}
