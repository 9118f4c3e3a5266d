/** The trainer's two jobs. Each follows from its seed alone, so the number of threads changes nothing. */
import { range } from '../../lib/games/range';
import { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { Weights, type StoredWeights } from '../../lib/games/reversi/ai/evaluation/weights';
import type { Size } from '../../lib/games/reversi/board';
import { seededRandom } from '../seeded-random';
import { Examples } from './examples';
import { errorOn, fit } from './fit';
import type { Game } from './game';
import type { Generation } from './plans';
import { playGame } from './self-play';

/** The games that are kept out of a fit, to measure it. */
const HELD_OUT = 200;

export interface Job {
  size: Size;
  stored: StoredWeights;
  generation: Generation;
  seed: number;
}

export interface Learnt {
  stored: StoredWeights;
  error: number;
}

export function play({ size, stored, generation, seed, count }: Job & { count: number }): Game[] {
  const weights = new Weights(new Patterns(size), stored);
  const random = seededRandom(seed);
  return range(count).map(() => playGame(weights, generation, random));
}

export function learn({ size, stored, generation, seed, games }: Job & { games: Game[] }): Learnt {
  const weights = new Weights(new Patterns(size), stored);
  const model = fit(games.slice(HELD_OUT), weights, generation, seededRandom(seed));
  const unseen = new Examples(model.patterns, weights, games.slice(0, HELD_OUT), generation.lambda);
  return { stored: model.toStored(), error: errorOn(unseen, model) };
}
