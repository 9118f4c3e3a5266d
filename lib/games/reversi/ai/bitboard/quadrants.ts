/** A set of the board's quadrants is a word with a bit at the first cell of each: a1, e1, a5 and e5. */
const FIRST_CELLS = 0x00110011;

/** The quadrants that have any of these cells. */
export function quadrantsOf(even: number, odd: number): number {
  let any = even | odd;
  any |= any >>> 8;
  any |= any >>> 2;
  return (any | (any >>> 1)) & FIRST_CELLS;
}

/** The quadrants that have an odd number of these cells, and so of the others too. */
export function oddQuadrants(even: number, odd: number): number {
  let parity = even ^ odd;
  parity ^= parity >>> 8;
  parity ^= parity >>> 2;
  return (parity ^ (parity >>> 1)) & FIRST_CELLS;
}

export function countQuadrants(quadrants: number): number {
  return (Math.imul(quadrants, FIRST_CELLS) >>> 20) & 0xf;
}
