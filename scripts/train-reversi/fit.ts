import { shuffled, type Random } from '../../lib/games/random';
import { range } from '../../lib/games/range';
import type { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import { sum } from '../../lib/games/sum';
import { Examples } from './examples';
import type { Game } from './game';
import { Model } from './model';

const EPOCHS = 3;
/** The positions of a game are alike, so those of this many games are shuffled together. */
const GAMES_AT_ONCE = 500;

export interface Lesson {
  /** See `targetsOf`. */
  lambda: number;
  rate: number;
}

/** Learns from nothing, by stochastic gradient descent at a rate that falls to zero. */
export function fit(
  games: readonly Game[],
  weights: Weights,
  { lambda, rate }: Lesson,
  random: Random,
): Model {
  const model = new Model(weights.patterns.size);
  const queue = range(EPOCHS).flatMap(() => shuffled(games, random));
  const steps = sum(queue, ({ length }) => length);
  let left = steps;
  for (let from = 0; from < queue.length; from += GAMES_AT_ONCE) {
    const examples = new Examples(model.patterns, weights, queue.slice(from, from + GAMES_AT_ONCE), lambda);
    for (const example of shuffled(range(examples.count), random))
      model.learn(examples, example, (rate * left--) / steps);
  }
  return model;
}

/** The root of the mean squared error, in discs. */
export function errorOn(examples: Examples, model: Model): number {
  const squares = sum(
    range(examples.count),
    (at) => (examples.targets[at]! - model.predict(examples, at)) ** 2,
  );
  return Math.sqrt(squares / examples.count);
}
