/** `npm run bench`: durable moves through the built server, driven from this process. See docs/performance.md. */
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { launch, type Launched } from '../scripts/launch';
import { createScratch } from '../scripts/scratch';
import { seededRandom } from '../scripts/seeded-random';
import { cpuBetween, cpuTimes, postgresPids, type CpuTimes } from './cpu';
import { Meter } from './meter';
import { playByRest } from './rest-play';
import { playBySocket } from './socket-play';
import { seatTable } from './table';

const WARM_UP_MS = 4000;
const INTERFACES = { socket: playBySocket, REST: playByRest };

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

async function measure(server: Launched, play: typeof playBySocket, matches: number): Promise<object> {
  const tables = await Promise.all(Array.from({ length: matches }, () => seatTable(server.url, settings)));
  const meter = new Meter();
  const playing = Promise.all(tables.map((table, seed) => play(table, meter, seededRandom(seed))));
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
  const percentile = (share: number): number =>
    Number(latencies[Math.floor(latencies.length * share)]?.toFixed(1));
  return {
    'moves/s': Math.round(latencies.length / seconds),
    'Node µs/move': perMove(cpuBetween(before.node, after.node)),
    ...(scratch.databaseUrl && {
      'PostgreSQL µs/move': perMove(cpuBetween(before.postgres, after.postgres)),
    }),
    'p50 ms': percentile(0.5),
    'p99 ms': percentile(0.99),
  };
}

const server = await launch(scratch);
try {
  const database = scratch.databaseUrl ? 'PostgreSQL' : 'the embedded database, whose CPU counts as Node’s';
  console.log(
    `Rated ${flags.game} on ${database}. Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`,
  );
  const rows: Record<string, object> = {};
  for (const [name, play] of Object.entries(INTERFACES)) {
    for (const matches of flags.matches.split(',')) {
      console.log(`Measuring ${name}, ${matches} at once…`);
      rows[`${name}, ${matches} at once`] = await measure(server, play, Number(matches));
    }
  }
  console.table(rows);
} finally {
  await server.stop();
  await scratch.remove();
  process.stderr.write(server.output().stderr);
}
