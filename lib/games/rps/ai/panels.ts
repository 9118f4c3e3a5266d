/** Two ways to make one guess out of many. Each keeps numbers for every guess turned by 0, 1 and 2 steps. */
import { bestReply, leader, turned, type Guess } from './guess';

export interface Panel {
  /** How many numbers it keeps for each guess. */
  width: number;
  /** The hand to play. */
  advise(kept: Float32Array, guesses: readonly Guess[]): Guess;
  /** Takes in the hand that there was to beat after these guesses. */
  learn(kept: Float32Array, guesses: readonly Guess[], theirs: number): void;
}

/** A vote this far behind the best, as an exponent, is not worth counting. */
const NEGLIGIBLE = -5;

/**
 * Each turned guess votes, by what playing it would have won. It is quick to find the one predictor that is right.
 * `keep` is what is left of a record after a round, and `greed` is how much a point of lead counts.
 */
export function vote(keep: number, greed: number): Panel {
  return {
    width: 3,
    advise(records, guesses): Guess {
      let [top, at] = [-Infinity, 0];
      for (const { strength } of guesses) {
        if (strength > 0) top = Math.max(top, records[at] ?? 0, records[at + 1] ?? 0, records[at + 2] ?? 0);
        at += 3;
      }
      const votes = [0, 0, 0];
      let total = Number.MIN_VALUE;
      guesses.forEach(({ hand, strength }, index) => {
        if (strength === 0) return;
        for (let steps = 0; steps < 3; steps++) {
          const lead = ((records[index * 3 + steps] ?? 0) - top) * greed;
          if (lead < NEGLIGIBLE) continue;
          const [played, weight] = [turned(hand, steps), Math.exp(lead)];
          votes[played] = (votes[played] ?? 0) + weight;
          total += weight;
        }
      });
      const [rock = 0, paper = 0, scissors = 0] = votes;
      return leader(rock / total, paper / total, scissors / total);
    },
    learn(records, guesses, theirs): void {
      let at = 0;
      for (let each = 0; each < records.length; each++) records[each] = (records[each] ?? 0) * keep;
      for (const { hand, strength } of guesses) {
        if (strength > 0) {
          const wins = at + turned(theirs + 1, -hand);
          const loses = at + turned(theirs + 2, -hand);
          records[wins] = (records[wins] ?? 0) + 1;
          records[loses] = (records[loses] ?? 0) - 1;
        }
        at += 3;
      }
    },
  };
}

/** Keeps a guess's first steps of learning small. */
const DAMPING = 0.5;

/** The chance of each of the other player's hands. */
function forecast(weights: Float32Array, guesses: readonly Guess[]): number[] {
  let [rock, paper, scissors, at] = [0, 0, 0, 0];
  for (const { hand, strength } of guesses) {
    rock += strength * (weights[at + turned(0, -hand)] ?? 0);
    paper += strength * (weights[at + turned(1, -hand)] ?? 0);
    scissors += strength * (weights[at + turned(2, -hand)] ?? 0);
    at += 4;
  }
  const top = Math.max(rock, paper, scissors);
  const odds = [Math.exp(rock - top), Math.exp(paper - top), Math.exp(scissors - top)];
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/**
 * A softmax regression of the other player's hand on all the guesses, which adds up many faint signs. Each guess has
 * three weights and its sum of squared gradients, which slows its learning as in AdaGrad, and fades by `keep`.
 */
export function blend(rate: number, keep: number): Panel {
  return {
    width: 4,
    advise(weights, guesses): Guess {
      const [rock = 0, paper = 0, scissors = 0] = forecast(weights, guesses);
      return bestReply(rock, paper, scissors);
    },
    learn(weights, guesses, theirs): void {
      const errors = forecast(weights, guesses).map((chance, hand) => (hand === theirs ? 1 : 0) - chance);
      const squared = errors.reduce((sum, error) => sum + error * error, 0);
      let at = 0;
      for (const { hand, strength } of guesses) {
        const spent = (weights[at + 3] ?? 0) * keep + squared * strength * strength;
        const step = (rate * strength) / Math.sqrt(spent + DAMPING);
        weights[at + 3] = spent;
        for (let steps = 0; steps < 3; steps++)
          weights[at + steps] = (weights[at + steps] ?? 0) + step * (errors[turned(hand, steps)] ?? 0);
        at += 4;
      }
    },
  };
}
