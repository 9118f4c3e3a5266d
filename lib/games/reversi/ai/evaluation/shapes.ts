import type { Size } from '../../board';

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
  8: [
    'a1 b1 c1 a2 b2 c2 a3 b3 c3',
    'a1 b1 c1 d1 e1 a2 b2 c2 d2 e2',
    'b2 a1 b1 c1 d1 e1 f1 g1 h1 g2',
    'a2 b2 c2 d2 e2 f2 g2 h2',
    'a3 b3 c3 d3 e3 f3 g3 h3',
    'a4 b4 c4 d4 e4 f4 g4 h4',
    'a1 b2 c3 d4 e5 f6 g7 h8',
    'b1 c2 d3 e4 f5 g6 h7',
    'c1 d2 e3 f4 g5 h6',
    'd1 e2 f3 g4 h5',
    'e1 f2 g3 h4',
  ],
  10: [...WIDE, 'b1 c1 d1 e1 f1 g1 h1 i1'],
  12: [...WIDE, 'c1 d1 e1 f1 g1 h1 i1 j1'],
};
