/** Black wins 13-0 with the ninth move. */
export const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

/** After this Black has no move and must pass, and play goes on. */
export const BLACK_MUST_PASS = 'e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8';

export const cellsOf = (transcript: string) => transcript.match(/[a-l]\d+/g) ?? [];

export const place = (cell: string) => ({ type: 'place', cell });
