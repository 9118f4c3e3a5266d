/**
 * JavaScript's bit operations work on 32 bits, so a set of cells on the 8×8 board is two words: the even rows and
 * the odd rows, counting from 0, a byte to a row. A step up or down then swaps the words, and a double step is
 * a shift within each, so no bit ever has to be carried from one to the other.
 *
 * A position is four words: `ownEven, ownOdd` for the side to move, and `foeEven, foeOdd`.
 */
import { mixKey, mixLock } from '../table';

export const CELLS = 64;

/** Columns b to g: the only ones where a disc can be enclosed other than vertically. */
export const INNER = 0x7e7e7e7e;

/** All ones if the cell is in an odd row, else 0. It picks a word without a branch. */
export function oddMask(cell: number): number {
  return (cell << 28) >> 31;
}

/** The bit number at which the cell's row starts in its word. */
export function rowShift(cell: number): number {
  return (cell >> 1) & 24;
}

/** The cell's bit in the word of even rows, or 0 if it lies in the other. */
export function evenBit(cell: number): number {
  return (1 << (rowShift(cell) | (cell & 7))) & ~oddMask(cell);
}

export function oddBit(cell: number): number {
  return (1 << (rowShift(cell) | (cell & 7))) & oddMask(cell);
}

/** The cell of a bit number in the word of even rows. That of the odd rows is a row further. */
export function evenCell(bit: number): number {
  return bit + (bit & 24);
}

export function countCorners(even: number, odd: number): number {
  return (even & 1) + ((even >>> 7) & 1) + ((odd >>> 24) & 1) + (odd >>> 31);
}

export function keyOf(ownEven: number, ownOdd: number, foeEven: number, foeOdd: number): number {
  return mixKey(mixKey(mixKey(mixKey(1, ownEven), ownOdd), foeEven), foeOdd);
}

export function lockOf(ownEven: number, ownOdd: number, foeEven: number, foeOdd: number): number {
  return mixLock(mixLock(mixLock(mixLock(1, foeOdd), foeEven), ownOdd), ownEven);
}
