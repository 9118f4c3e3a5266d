/** `npm run train:reversi -- [SIZE…]`: learns the evaluation from nothing, by self-play. See docs/opponents.md. */
import fs from 'node:fs';
import { range } from '../../lib/games/range';
import { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import { SIZES, type Size } from '../../lib/games/reversi/board';
import { projectPath } from '../../lib/server/platform/base/project-root';
import { seededRandom } from '../seeded-random';
import { errorOn, examplesOf, fit } from './fit';
import { Model } from './model';
import { PLANS } from './plans';
import { playGame, type Step } from './self-play';

/** The games of each generation that are kept out of the fit, to measure it. */
const HELD_OUT = 100;

/** Each generation plays with the weights of the last, and its own are fitted to the games of both. */
function train(size: Size): void {
  const patterns = new Patterns(size);
  const file = projectPath('lib', 'games', 'reversi', 'ai', 'evaluation', `weights-${size}.json`);
  let weights = new Weights(patterns, new Model(patterns).toStored());
  let earlier: Step[][] = [];
  PLANS[size].forEach(({ games: count, depth, exactFrom, lambda, rate }, generation) => {
    const random = seededRandom(generation);
    const games = range(count).map(() => playGame(weights, { depth, exactFrom }, random));
    const examples = [...games, ...earlier].map((game) => examplesOf(game, lambda));
    const model = fit(examples.slice(HELD_OUT), weights, rate, random);
    const error = errorOn(examples.slice(0, HELD_OUT), weights, model);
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
