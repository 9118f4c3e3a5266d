/** Black wins 13-0 with the ninth move. */
export const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

/** After this Black has no move and must pass, and play goes on. */
export const BLACK_MUST_PASS = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

/**
 * Black throws the game away with move 51: a3 loses by 4, where a5 and h6 win by 34 and f1 by 30. Both then play
 * perfectly, and it ends 30-34.
 */
export const THROWN_AWAY =
  'c4c5c6e3f3b6e6d6c3d3a6c2b4b7b1f7c8g2c7a7b5b3f6e7g3h3d2b8h1g5g7e2f2h7f8g8h8d7a4d1e8f5f4g1c1g6a8a1g4b2a3a5h6a2h2d8h4h5f1e1';

export const cellsOf = (transcript: string) => transcript.match(/[a-l]\d+/g) ?? [];

export const place = (cell: string) => ({ type: 'place', cell });
