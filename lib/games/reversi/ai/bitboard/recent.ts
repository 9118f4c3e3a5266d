/**
 * What the solver has lately proved. Near the end a position comes again soon or never, so a small table that stays
 * in the processor's cache, and gives each place to the newest, pays where the shared one would not.
 */
import { INFINITE } from '../score';
import type { Frame } from './frame';

const BITS = 14;
/** A position's four words, and a lower and an upper bound on its score. */
const ENTRY = 6;
const entries = new Int32Array(ENTRY << BITS);

export function entryFor({ ownEven, ownOdd, foeEven, foeOdd }: Frame): number {
  const own = Math.imul(ownEven, 0x2c1b3c6d) ^ Math.imul(ownOdd, 0x297a2d39);
  const foe = Math.imul(foeEven, 0x1b873593) ^ Math.imul(foeOdd, 0x3243f6a9);
  const mixed = own ^ foe;
  return ENTRY * (Math.imul(mixed ^ (mixed >>> 16), 0x2c1b3c6d) >>> (32 - BITS));
}

/** A bound that says on which side of `alpha` the score lies, or else `INFINITE`. */
export function recall(entry: number, frame: Frame, alpha: number): number {
  const isSame =
    entries[entry] === frame.ownEven &&
    entries[entry + 1] === frame.ownOdd &&
    entries[entry + 2] === frame.foeEven &&
    entries[entry + 3] === frame.foeOdd;
  if (!isSame) return INFINITE;
  if (entries[entry + 4]! > alpha) return entries[entry + 4]!;
  return entries[entry + 5]! <= alpha ? entries[entry + 5]! : INFINITE;
}

export function remember(entry: number, frame: Frame, alpha: number, score: number): void {
  entries[entry] = frame.ownEven;
  entries[entry + 1] = frame.ownOdd;
  entries[entry + 2] = frame.foeEven;
  entries[entry + 3] = frame.foeOdd;
  entries[entry + 4] = score > alpha ? score : -INFINITE;
  entries[entry + 5] = score > alpha ? INFINITE : score;
}

/** Its entries stay true, but they would make a search's effort depend on the searches before it. */
export function forgetRecent(): void {
  entries.fill(0);
}
