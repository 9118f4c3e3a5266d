/** Scores are integers in 64ths of a disc, from the point of view of the side to move. */
export const DISC = 64;

/** Beyond any score on any board, and still within 16 bits. */
export const INFINITE = 200 * DISC;

/** The score of a finished game. As in tournaments, the empty cells go to the winner. */
export function finalScore(lead: number, empties: number): number {
  if (lead === 0) return 0;
  return (lead > 0 ? lead + empties : lead - empties) * DISC;
}
