/** In this folder a hand is its index in `HANDS`, so that the next one round the circle beats it. */
export function turned(hand: number, steps: number): number {
  // `steps` is often -0, which would otherwise make this a slow floating-point remainder.
  return ((hand + steps + 3) | 0) % 3;
}

/** 1 for a win, 0 for a tie and -1 for a loss. */
export function payoff(mine: number, theirs: number): number {
  return turned(mine, 1 - theirs) - 1;
}

/**
 * A hand that has some bearing on the next round, and how sure its predictor is, from 0 for silence to 1. Whether to
 * play it, beat it or beat what beats it is learnt, which is the second-guessing.
 */
export interface Guess {
  hand: number;
  strength: number;
}

export const NO_GUESS: Guess = { hand: 0, strength: 0 };

/** The hand with the highest value, as strong as its lead. */
export function leader(rock: number, paper: number, scissors: number): Guess {
  if (rock > paper && rock > scissors) return { hand: 0, strength: rock - Math.max(paper, scissors) };
  if (paper > scissors) return { hand: 1, strength: paper - Math.max(rock, scissors) };
  return { hand: 2, strength: scissors - Math.max(rock, paper) };
}

/** The hand that gains most against these chances. */
export function bestReply(rock: number, paper: number, scissors: number): Guess {
  return leader(scissors - paper, rock - scissors, paper - rock);
}
