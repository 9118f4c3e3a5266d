/** `npm run bench`: Parlor and its peers under the same loads, in turn. See bench/README.md. */
import os from 'node:os';
import { parseArgs } from 'node:util';
import { range } from '../../lib/games/range';
import { busy } from '../busy/busy';
import { chosen, positive, refuse } from '../flags';
import { figure } from '../markdown';
import { audience } from './audience';
import { latency, moves, slowDisk } from './moves';
import { overHttp } from './over-http';
import { report } from './report';
import { SERVER_NAMES, SERVERS } from './servers';
import { withSlowDisk } from './slow-disk';
import { soak } from './soak';
import { runTrial, type Figures } from './trial';

const ROWS = { moves, latency, 'slow-disk': slowDisk, audience, http: overHttp, soak };
const ROW_NAMES = Object.keys(ROWS) as (keyof typeof ROWS)[];

const { values: flags } = parseArgs({
  options: {
    only: { type: 'string', default: ROW_NAMES.filter((name) => !ROWS[name].isLong).join() },
    servers: { type: 'string', default: SERVER_NAMES.join() },
    rounds: { type: 'string', default: '3' },
    seconds: { type: 'string', default: '4' },
    'warm-up': { type: 'string', default: '6' },
    'soak-seconds': { type: 'string', default: '300' },
    profile: { type: 'string' },
    loads: { type: 'string', default: '' },
    'load-ms': { type: 'string', default: '600' },
  },
});
const servers = chosen('servers', flags.servers, SERVER_NAMES);
const rounds = positive('rounds', flags.rounds);
const plan = {
  seconds: positive('seconds', flags.seconds),
  warmUpSeconds: positive('warm-up', flags['warm-up']),
  soakSeconds: positive('soak-seconds', flags['soak-seconds']),
  profile: flags.profile,
};
const only = chosen('only', flags.only, [...ROW_NAMES, 'busy']);
const NO_POSTGRES =
  'Set TEST_DATABASE_URL to a PostgreSQL server on this machine, where databases may be created.';

// It has no peers, so it runs on any Node, and has a report of its own.
if (only.includes('busy')) {
  const databases = new Map<string, string>();
  if (servers.includes('parlor'))
    databases.set('PostgreSQL', process.env.TEST_DATABASE_URL ?? refuse(NO_POSTGRES));
  if (servers.includes('embedded')) databases.set('The embedded database', '');
  const seconds = positive('load-ms', flags['load-ms']) / 1000;
  await busy(databases, { loads: new RegExp(flags.loads), seconds }, flags.profile);
  if (only.length === 1) process.exit();
}

const all = only
  .filter((name) => name !== 'busy')
  .map((name) => {
    const row = ROWS[name];
    const taking = row.servers.filter((server) => servers.includes(server));
    return { name, row, rounds: new Map(taking.map((server) => [server, [] as Figures[]])) };
  });

if (parseInt(process.versions.node) < 22)
  refuse(`Colyseus needs Node 22 or later, and all servers run on the same one. This is ${process.version}.`);
if (!process.env.TEST_DATABASE_URL) refuse(NO_POSTGRES);
for (const server of new Set(all.flatMap((measured) => [...measured.rounds.keys()])))
  SERVERS[server].prepare?.();

for (const round of range(rounds)) {
  for (const { name, row, rounds: results } of all) {
    if (row.isLong && round > 0) continue;
    // Every other round runs backwards, so that a machine that drifts favours nobody.
    for (const [server, earlier] of round % 2 === 0 ? results : [...results].reverse()) {
      const run = (postgres?: string): Promise<Figures> =>
        runTrial(SERVERS[server], { ...plan, postgres }, (trial) => row.measure(trial, server));
      const figures = await (row.hasSlowDisk ? withSlowDisk(run) : run());
      earlier.push(figures);
      const shown = Object.entries(figures).map(([key, value]) => `${key} ${figure(value)}`);
      console.error(`Round ${round + 1}, ${name}, ${server}: ${shown.join(', ')}`);
    }
  }
}
console.log(
  `\nNode ${process.version}, ${os.availableParallelism()} ${os.arch()} cores, ${rounds} × ${plan.seconds} s.\n`,
);
console.log(report(all));
