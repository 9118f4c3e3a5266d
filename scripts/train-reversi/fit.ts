import type { Random } from '../../lib/games/random';
import type { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import type { Position } from '../../lib/games/reversi/ai/position';
import { DISC } from '../../lib/games/reversi/ai/score';
import { Model, T } from './model';
import { advance, startOf, type Step } from './self-play';

/** Each position's target, in discs: its own search's score, blended with how the game went on, as in TD(λ). */
function targetsOf(game: readonly Step[]): number[] {
  const targets = game.map(({ score }) => score / DISC);
  for (let at = game.length - 2; at >= 0; at--) {
    if (game[at]!.isBest) targets[at] = (1 - T.lambda) * targets[at]! - T.lambda * targets[at + 1]!;
  }
  return targets;
}

export function replay(
  game: readonly Step[],
  weights: Weights,
  visit: (position: Position, target: number) => void,
): void {
  const position = startOf(weights);
  targetsOf(game).forEach((target, at) => {
    visit(position, target);
    advance(position, game[at]!.move);
  });
}

/** Learns from nothing, by stochastic gradient descent at a rate that falls to zero. */
export function fit(games: readonly Step[][], weights: Weights, random: Random): Model {
  const model = new Model(weights.patterns);
  const draws = T.epochs * games.length;
  for (let draw = 0; draw < draws; draw++) {
    const rate = T.rate * (1 - draw / draws);
    replay(games[Math.floor(random() * games.length)]!, weights, (position, target) =>
      model.learn(position, target, rate),
    );
  }
  return model;
}

/** The root of the mean squared error, in discs. */
export function errorOn(games: readonly Step[][], weights: Weights, model: Model): number {
  let sum = 0;
  for (const game of games)
    replay(game, weights, (position, target) => (sum += (target - model.predict(position)) ** 2));
  return Math.sqrt(sum / games.flat().length);
}
