import type { Size } from '../../board';

/** `bitboard/pattern-score.ts` reads these cells in this very order. */
export const SHAPES_OF_EIGHT = {
  corner: 'a1 b1 c1 a2 b2 c2 a3 b3 c3',
  block: 'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
  edge: 'a1 b1 c1 d1 e1 h1 g1 f1 b2 g2',
  secondRow: 'a2 b2 c2 d2 e2 h2 g2 f2',
  thirdRow: 'a3 b3 c3 d3 e3 h3 g3 f3',
  fourthRow: 'a4 b4 c4 d4 e4 h4 g4 f4',
  outerMiddle: 'c2 d2 e2 f2 c3 d3 e3 f3',
  innerMiddle: 'c3 d3 e3 f3 c4 d4 e4 f4',
  diagonal8: 'a1 b2 c3 d4 e5 f6 g7 h8',
  diagonal7: 'a2 b3 c4 d5 e6 f7 g8',
  diagonal6: 'a3 b4 c5 d6 e7 f8',
  diagonal5: 'a4 b5 c6 d7 e8',
  diagonal4: 'a5 b6 c7 d8',
};

const WIDE = [
  'a1 b1 c1 a2 b2 c2 a3 b3',
  'a1 b1 c1 d1 e1 f1 b2',
  'c1 d1 e1 c2 d2 e2',
  'b2 c2 d2 e2 f2',
  'a1 b2 c3 d4 e5',
  'c3 d3 e3',
];

/**
 * The groups of cells that the evaluation reads, each in all its turns and mirror images. The wide boards have
 * smaller ones, because their games are slower to play and so fewer to learn from. To change one, train anew.
 */
export const SHAPES: Record<Size, readonly string[]> = {
  8: Object.values(SHAPES_OF_EIGHT),
  10: [...WIDE, 'b1 c1 d1 e1 f1 g1 h1 i1'],
  12: [...WIDE, 'c1 d1 e1 f1 g1 h1 i1 j1'],
};

/** How many codes these shapes have, and so where those of the next shape begin. */
export function countCodes(shapes: readonly string[]): number {
  return shapes.reduce((count, shape) => count + 3 ** shape.split(' ').length, 0);
}
