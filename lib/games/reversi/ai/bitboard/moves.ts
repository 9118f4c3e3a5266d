import { INNER } from './layout';

/**
 * The cells that end an enclosing run which comes down the board. `nearOwn` and `nearFoe` are the discs one
 * step back along it, moved onto the cell; `stride` is the shift that makes two steps.
 */
function fromAbove(own: number, foe: number, nearOwn: number, nearFoe: number, stride: number): number {
  const twoFoes = nearFoe & (foe << stride);
  const short = (nearFoe & (own << stride)) | (twoFoes & (nearOwn << stride));
  return short | (twoFoes & ((short | (twoFoes & (short << stride))) << stride));
}

function fromBelow(own: number, foe: number, nearOwn: number, nearFoe: number, stride: number): number {
  const twoFoes = nearFoe & (foe >>> stride);
  const short = (nearFoe & (own >>> stride)) | (twoFoes & (nearOwn >>> stride));
  return short | (twoFoes & ((short | (twoFoes & (short >>> stride))) >>> stride));
}

/** The legal moves in one word's rows, given the rows just above and just below each of them. */
function movesBetween(
  own: number,
  foe: number,
  ownAbove: number,
  foeAbove: number,
  ownBelow: number,
  foeBelow: number,
): number {
  const inner = foe & INNER;
  const innerAbove = foeAbove & INNER;
  const innerBelow = foeBelow & INNER;
  const ends =
    // Along a row to the right, the carry of an addition runs through the enclosed discs.
    (inner + (inner & (own << 1))) |
    fromBelow(own, inner, own >>> 1, inner >>> 1, 2) |
    fromAbove(own, foe, ownAbove, foeAbove, 8) |
    fromAbove(own, inner, ownAbove << 1, innerAbove << 1, 10) |
    fromAbove(own, inner, ownAbove >>> 1, innerAbove >>> 1, 6) |
    fromBelow(own, foe, ownBelow, foeBelow, 8) |
    fromBelow(own, inner, ownBelow >>> 1, innerBelow >>> 1, 10) |
    fromBelow(own, inner, ownBelow << 1, innerBelow << 1, 6);
  return ends & ~(own | foe);
}

export function evenMoves(ownEven: number, ownOdd: number, foeEven: number, foeOdd: number): number {
  return movesBetween(ownEven, foeEven, ownOdd << 8, foeOdd << 8, ownOdd, foeOdd);
}

export function oddMoves(ownEven: number, ownOdd: number, foeEven: number, foeOdd: number): number {
  return movesBetween(ownOdd, foeOdd, ownEven, foeEven, ownEven >>> 8, foeEven >>> 8);
}
