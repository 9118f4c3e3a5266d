/** `npm run train:reversi -- [SIZE…]`: learns the evaluation from nothing, by self-play. See docs/opponents.md. */
import fs from 'node:fs';
import { range } from '../../lib/games/range';
import { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import { SIZES, type Size } from '../../lib/games/reversi/board';
import { projectPath } from '../../lib/server/project-root';
import { seededRandom } from '../seeded-random';
import { errorOn, fit } from './fit';
import { Model } from './model';
import { playGame, type Step } from './self-play';

type Generation = readonly [games: number, depth: number, exactFrom: number];

const PLANS: Record<Size, readonly Generation[]> = {
  8: [
    [1000, 1, 8],
    [1500, 2, 10],
    [2000, 2, 10],
  ],
  10: [
    [300, 1, 6],
    [500, 1, 6],
    [500, 2, 6],
  ],
  12: [
    [300, 1, 6],
    [400, 1, 6],
    [400, 2, 6],
  ],
};

/** The games of each generation that are kept out of the fit, to measure it. */
const HELD_OUT = 100;

/** Each generation plays with the weights of the last, and its own are fitted to the games of both. */
function train(size: Size): void {
  const patterns = new Patterns(size);
  const file = projectPath('lib', 'games', 'reversi', 'ai', 'evaluation', `weights-${size}.json`);
  let weights = new Weights(patterns, new Model(patterns).toStored());
  let earlier: Step[][] = [];
  PLANS[size].forEach(([count, depth, exactFrom], generation) => {
    const random = seededRandom(generation);
    const games = range(count).map(() => playGame(weights, { depth, exactFrom }, random));
    const model = fit([...earlier, ...games.slice(HELD_OUT)], weights, random);
    const error = errorOn(games.slice(0, HELD_OUT), weights, model);
    console.log(`${size}×${size}: ${count} games at depth ${depth}, error ${error.toFixed(2)} discs`);

    const stored = model.toStored();
    fs.writeFileSync(file, JSON.stringify(stored));
    weights = new Weights(patterns, stored);
    earlier = games;
  });
}

const asked = process.argv.slice(2);
const unknown = asked.find((word) => !SIZES.map(String).includes(word));
if (unknown !== undefined) {
  console.error(`There is no board of size "${unknown}". The sizes are ${SIZES.join(', ')}.`);
  process.exit(2);
}
SIZES.filter((size) => asked.length === 0 || asked.includes(String(size))).forEach(train);
