import { pick, type Random } from '../../lib/games/random';
import type { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import type { Position } from '../../lib/games/reversi/ai/position';
import { DISC } from '../../lib/games/reversi/ai/score';
import { Model } from './model';
import { advance, startOf, type Step } from './self-play';

const EPOCHS = 4;

/** A move of a game, and what the position before it should be judged at, in discs. */
export interface Example {
  move: number;
  target: number;
}

/**
 * Blends each search's score with how the game went on, as in TD(λ). At a `lambda` of 1 only the outcome counts,
 * which is noisy, but is all that an untrained engine can offer.
 */
export function examplesOf(game: readonly Step[], lambda: number): Example[] {
  const examples = game.map(({ move, score }) => ({ move, target: score / DISC }));
  for (let at = game.length - 2; at >= 0; at--) {
    const example = examples[at]!;
    if (game[at]!.isBest) example.target = (1 - lambda) * example.target - lambda * examples[at + 1]!.target;
  }
  return examples;
}

export function replay(
  game: readonly Example[],
  weights: Weights,
  visit: (position: Position, target: number) => void,
): void {
  const position = startOf(weights);
  for (const { move, target } of game) {
    visit(position, target);
    advance(position, move);
  }
}

/** Learns from nothing, by stochastic gradient descent at a rate that falls to zero. */
export function fit(games: readonly Example[][], weights: Weights, firstRate: number, random: Random): Model {
  const model = new Model(weights.patterns);
  const draws = EPOCHS * games.length;
  for (let draw = 0; draw < draws; draw++) {
    const rate = firstRate * (1 - draw / draws);
    replay(pick(games, random), weights, (position, target) => model.learn(position, target, rate));
  }
  return model;
}

/** The root of the mean squared error, in discs. */
export function errorOn(games: readonly Example[][], weights: Weights, model: Model): number {
  let sum = 0;
  for (const game of games)
    replay(game, weights, (position, target) => (sum += (target - model.predict(position)) ** 2));
  return Math.sqrt(sum / games.flat().length);
}
