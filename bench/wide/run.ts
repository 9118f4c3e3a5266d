/** `npm run bench:wide`: every feature, at its usual size and at ten times that. See bench/README.md. */
import os from 'node:os';
import { parseArgs } from 'node:util';
import { environmentFor, launchProgram, type Launched } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { postmasterOf } from '../usage';
import { chosen, positive, profiling, refuse } from '../flags';
import { figure, markdownTable } from '../markdown';
import { coach, exporting, longMatch } from './archive';
import { fillWithCrowd } from './crowd';
import { chat, pairing, PEOPLE, tournament } from './gatherings';
import { lists, startUp, upkeep } from './lists';
import { computer, play } from './play';
import { timeOf, type Costs, type Site } from './site';

/** The lists come before any play that would change them. */
const PARTS = {
  ...{ 'start-up': startUp, lists, upkeep, play, 'long-match': longMatch },
  ...{ pairing, chat, tournament, coach, computer, export: exporting },
};
const PART_NAMES = Object.keys(PARTS) as (keyof typeof PARTS)[];
const SCALES = [1, 10];
/** With fewer, a list has no page nine tenths down. */
const FEWEST_PLAYERS = 1000;

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: PART_NAMES.filter((name) => name !== 'upkeep').join() },
    players: { type: 'string', default: '1000,10000' },
    profile: { type: 'string' },
  },
});
const parts = chosen('only', flags.only, PART_NAMES);
const crowds = flags.players.split(',').map((count) => positive('players', count));
if (crowds.length !== SCALES.length || Math.min(...crowds) < FEWEST_PLAYERS)
  refuse(`--players takes two numbers of ${FEWEST_PLAYERS} or more: the small site’s and the large one’s.`);

async function measure(scale: number, players: number): Promise<Costs> {
  const scratch = await createScratch();
  let server: Launched | undefined;
  async function stop(): Promise<void> {
    await server?.stop();
    process.stderr.write(server?.output().stderr ?? '');
  }
  try {
    const site: Site = {
      ...{ url: '', api: '', scale, players },
      tokens: await fillWithCrowd(scratch, players, PEOPLE * scale),
      processes: { node: 0, postgres: scratch.databaseUrl ? await postmasterOf(scratch.databaseUrl) : null },
      async restart(): Promise<number> {
        await stop();
        return timeOf(async () => {
          server = await launchProgram(
            [...profiling(flags.profile), 'dist/parlor.js'],
            environmentFor(scratch),
          );
          Object.assign(site, { url: server.url, api: `${server.url}/api/v1` });
          site.processes.node = server.pid;
        });
      },
    };
    await site.restart();
    const costs: Costs = {};
    for (const name of PART_NAMES.filter((each) => parts.includes(each))) {
      const ms = await timeOf(async () => Object.assign(costs, await PARTS[name](site)));
      console.error(`${name}, beside ${figure(players)} players: ${figure(ms / 1000)} s`);
    }
    return costs;
  } finally {
    await stop();
    await scratch.remove();
  }
}

const results: Costs[] = [];
for (const [index, scale] of SCALES.entries()) results.push(await measure(scale, Number(crowds[index])));

const [small = {}, large = {}] = results;
const database = process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'the embedded database';
console.log(`\nNode ${process.version}, ${os.availableParallelism()} ${os.arch()} cores, ${database}.\n`);
console.log(
  markdownTable([
    ['', ...crowds.map((players) => `${figure(players)} players`), 'Ratio'],
    ...Object.entries(small).map(([title, cost]) => {
      const other = Number(large[title]);
      return [title, figure(cost), figure(other), (other / cost).toFixed(1)];
    }),
  ]),
);
