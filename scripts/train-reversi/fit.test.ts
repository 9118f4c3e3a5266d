import { expect, it } from 'vitest';
import { range } from '../../lib/games/range';
import { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import { DISC } from '../../lib/games/reversi/ai/score';
import { seededRandom } from '../seeded-random';
import { Examples, targetsOf } from './examples';
import { errorOn, fit } from './fit';
import { advance, gameOf, startOf, stepsOf } from './game';
import { Model } from './model';
import { playGame } from './self-play';

it.each([
  [8, 200],
  [10, 100],
] as const)('on size %i, learns from its own games, and stores what the engine then reads', (size, count) => {
  const patterns = new Patterns(size);
  const untrained = new Model(size);
  const blank = new Weights(patterns, untrained.toStored());
  const random = seededRandom(1);
  const games = range(count).map(() => playGame(blank, { depth: 1, exactFrom: 5, close: 0.5 }, random));
  const heldOut = games.splice(0, 30);
  const unseen = new Examples(untrained.patterns, blank, heldOut, 0.8);

  const model = fit(games, blank, { lambda: 0.8, rate: 0.04 }, random);
  expect(errorOn(unseen, model)).toBeLessThan(0.9 * errorOn(unseen, untrained));

  // Rounding is all that lies between the two, though the stored weights have absorbed those of the parts.
  const position = startOf(new Weights(patterns, model.toStored()));
  stepsOf(heldOut[0]!).forEach(({ move }, at) => {
    expect(Math.abs(position.evaluate() / DISC - model.predict(unseen, at))).toBeLessThan(1.5);
    advance(position, move);
  });
});

it('carries the outcome back through best moves, and not through a random one', () => {
  const game = [
    [1, true],
    [2, false],
    [4, true],
    [-8, true],
  ] as const;
  const steps = game.map(([discs, carriesOn]) => ({ move: 255, score: discs * DISC, carriesOn }));
  expect(targetsOf(stepsOf(gameOf(steps)), 0.5)).toEqual([-0.5, 2, 6, -8]);
});
