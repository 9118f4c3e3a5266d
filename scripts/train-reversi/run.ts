/** `npm run train:reversi -- [SIZE…]`: learns the evaluation from nothing, by self-play. See docs/engine.md. */
import fs from 'node:fs';
import os from 'node:os';
import { Piscina } from 'piscina';
import { range } from '../../lib/games/range';
import { SIZES, type Size } from '../../lib/games/reversi/board';
import { projectPath } from '../../lib/server/platform/base/project-root';
import { bundleForSpeed } from '../bundle-for-speed';
import type { Game } from './game';
import { Model } from './model';
import { PLANS } from './plans';
import type { Learnt } from './worker';

const GAMES_PER_JOB = 1000;
const SEEDS_PER_GENERATION = 10_000;

/** Each generation plays with the weights of the last, and its own are fitted to the newest games. */
async function train(size: Size, threads: Piscina): Promise<void> {
  let stored = new Model(size).toStored();
  let games: Game[] = [];
  for (const [number, generation] of PLANS[size].entries()) {
    const job = { size, stored, generation, seed: number * SEEDS_PER_GENERATION };
    const played = await Promise.all(
      range(generation.games / GAMES_PER_JOB).map(
        (at) =>
          threads.run({ ...job, seed: job.seed + at + 1, count: GAMES_PER_JOB }, { name: 'play' }) as Promise<
            Game[]
          >,
      ),
    );
    games = [...played.flat(), ...games].slice(0, generation.learnsFrom);
    const learnt = (await threads.run({ ...job, games }, { name: 'learn' })) as Learnt;
    ({ stored } = learnt);
    fs.writeFileSync(
      projectPath('lib/games/reversi/ai/evaluation', `weights-${size}.json`),
      JSON.stringify(stored),
    );
    console.log(
      `${size}×${size}: ${generation.games} games at depth ${generation.depth}, error ${learnt.error.toFixed(2)} discs`,
    );
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((word) => !SIZES.map(String).includes(word));
if (unknown !== undefined) {
  console.error(`There is no board of size "${unknown}". The sizes are ${SIZES.join(', ')}.`);
  process.exit(2);
}
const filename = await bundleForSpeed(projectPath('scripts/train-reversi/worker.ts'));
const threads = new Piscina({ filename, maxThreads: os.availableParallelism() });
for (const size of SIZES.filter((each) => asked.length === 0 || asked.includes(String(each))))
  await train(size, threads);
