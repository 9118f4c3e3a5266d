/** `npm run bench`: durable moves through the built server, driven from this process. See docs/performance.md. */
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Random } from '../lib/games/random';
import { range } from '../lib/games/range';
import { launch, type Launched } from '../scripts/launch';
import { createScratch } from '../scripts/scratch';
import { seededRandom } from '../scripts/seeded-random';
import { playComputer } from './against-computer';
import { seatClassic } from './classic-play';
import { cpuBetween, cpuTimes, postgresPids, type CpuTimes } from './cpu';
import { measureLateRounds } from './late-rounds';
import { Meter, percentile } from './meter';
import { playByRest } from './rest-play';
import { playBySocket } from './socket-play';
import { seatTable } from './table';

const WARM_UP_MS = 4000;
const COMPUTER_MATCHES = 20;

const { values: flags } = parseArgs({
  options: {
    seconds: { type: 'string', default: '10' },
    matches: { type: 'string', default: '1,100' },
    game: { type: 'string', default: 'reversi' },
    options: { type: 'string', default: '{}' },
  },
});
const settings = {
  game: flags.game,
  options: JSON.parse(flags.options) as object,
  clock: { initialSeconds: 600 },
};
const scratch = await createScratch();

async function readCpu(server: Launched): Promise<{ node: CpuTimes; postgres: CpuTimes }> {
  const postgres = await cpuTimes(await postgresPids(scratch.databaseUrl));
  return { node: await cpuTimes([server.pid]), postgres };
}

/** Sets up one table, and returns what plays on it. */
type SetUp = (url: string) => Promise<(meter: Meter, random: Random) => Promise<void>>;

function onSite(play: typeof playBySocket): SetUp {
  return async (url) => play.bind(null, await seatTable(url, settings));
}

const INTERFACES = {
  socket: onSite(playBySocket),
  REST: onSite(playByRest),
  'classic Battleship': seatClassic,
};

async function measure(server: Launched, seat: SetUp, matches: number): Promise<object> {
  const tables = await Promise.all(range(matches).map(() => seat(server.url)));
  const meter = new Meter();
  const playing = Promise.all(tables.map((play, seed) => play(meter, seededRandom(seed))));
  await Promise.race([playing, sleep(WARM_UP_MS)]);

  const before = await readCpu(server);
  const from = performance.now();
  meter.take();
  await Promise.race([playing, sleep(Number(flags.seconds) * 1000)]);
  const after = await readCpu(server);
  const seconds = (performance.now() - from) / 1000;
  const latencies = meter.take();
  meter.isRunning = false;
  await playing;

  const perMove = (ms: number): number => Math.round((ms * 1000) / latencies.length);
  return {
    'moves/s': Math.round(latencies.length / seconds),
    'Node µs/move': perMove(cpuBetween(before.node, after.node)),
    ...(scratch.databaseUrl && {
      'PostgreSQL µs/move': perMove(cpuBetween(before.postgres, after.postgres)),
    }),
    'p50 ms': percentile(latencies, 0.5),
    'p99 ms': percentile(latencies, 0.99),
  };
}

/** One match between people, while the built-in opponent's threads have more work than they can do. */
async function measureBesideComputer(server: Launched): Promise<Record<string, object>> {
  const meter = new Meter();
  const playing = Promise.all(range(COMPUTER_MATCHES).map((seed) => playComputer(server.url, meter, seed)));
  const beside = await measure(server, INTERFACES.socket, 1);
  meter.isRunning = false;
  await playing;
  const answers = meter.take();
  return {
    [`socket, 1 beside ${COMPUTER_MATCHES} against level 5`]: beside,
    'level 5’s answer in those': { 'p50 ms': percentile(answers, 0.5), 'p99 ms': percentile(answers, 0.99) },
  };
}

const server = await launch(scratch);
try {
  const database = scratch.databaseUrl ? 'PostgreSQL' : 'the embedded database, whose CPU counts as Node’s';
  console.log(
    `Rated ${flags.game} on ${database}. Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`,
  );
  const rows: Record<string, object> = {};
  for (const [name, seat] of Object.entries(INTERFACES)) {
    for (const matches of flags.matches.split(',')) {
      console.log(`Measuring ${name}, ${matches} at once…`);
      rows[`${name}, ${matches} at once`] = await measure(server, seat, Number(matches));
    }
  }
  console.log('Measuring a long match, and the built-in opponent…');
  console.table({
    ...rows,
    ...(await measureLateRounds(server.url)),
    ...(await measureBesideComputer(server)),
  });
} finally {
  await server.stop();
  await scratch.remove();
  process.stderr.write(server.output().stderr);
}
