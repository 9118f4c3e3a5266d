import { expect, it } from 'vitest';
import { range } from '../../lib/games/range';
import { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import { DISC } from '../../lib/games/reversi/ai/score';
import { seededRandom } from '../seeded-random';
import { errorOn, examplesOf, fit, replay } from './fit';
import { Model } from './model';
import { playGame } from './self-play';

it('learns from its own games, and stores what the engine then reads', () => {
  const patterns = new Patterns(8);
  const blank = new Weights(patterns, new Model(patterns).toStored());
  const random = seededRandom(1);
  const games = range(300).map(() => examplesOf(playGame(blank, { depth: 1, exactFrom: 6 }, random), 0.8));
  const unseen = games.splice(0, 50);

  const model = fit(games, blank, 0.05, random);
  expect(errorOn(unseen, blank, model)).toBeLessThan(0.9 * errorOn(unseen, blank, new Model(patterns)));

  // Rounding to bytes is all that lies between the two.
  replay(unseen[0]!, new Weights(patterns, model.toStored()), (position) => {
    expect(Math.abs(position.evaluate() / DISC - model.predict(position))).toBeLessThan(1.5);
  });
});

it('carries the outcome back through best moves, and not through a random one', () => {
  const game = [
    [1, true],
    [2, false],
    [4, true],
    [-8, true],
  ] as const;
  const steps = game.map(([discs, isBest]) => ({ move: 0, score: discs * DISC, isBest }));
  expect(examplesOf(steps, 0.5).map(({ target }) => target)).toEqual([-0.5, 2, 6, -8]);
});
