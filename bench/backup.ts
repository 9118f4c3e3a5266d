/** Backs up a site in mid-play and restores it, at two sizes: `npm run bench:backup`. */
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { withEngine } from '../lib/server/platform/storage/database';
import { inSession } from '../lib/server/platform/storage/session';
import { environmentFor, launch } from '../scripts/launch';
import { createScratch, type Scratch } from '../scripts/scratch';
import { Hall } from './driver/hall';
import { roomsFor } from './driver/parlor-room';
import { bySocket } from './driver/parlor-socket';
import { writeScripts } from './driver/scripts';
import { figure, markdownTable } from './markdown';
import { fillWithCrowd } from './wide/crowd';

const PLAYERS = [200, 2000];
const REVERSI = { game: 'reversi' } as const;
const PAUSE_MS = 20;

/** Sixty moves for each of the crowd's matches. Nothing replays them. */
const ADD_STEPS = `
  INSERT INTO "Step" ("matchId", seq, type, seat, action, at, "spentMs", "toAct")
  SELECT id, seq, 'action', seq % 2, jsonb_build_object('type', 'place', 'cell', chr(97 + luck % 8) || 1 + luck / 8 % 8),
    "startedAt" + (seq * 5000 + luck % 5000) * interval '1 ms', luck % 5000, ARRAY[1 - seq % 2]
  FROM "Match", generate_series(1, 60) seq, abs(hashtext(id || seq) / 2) luck`;

const TELL_PEAK = `data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))`;

async function run(scratch: Scratch, ...words: string[]): Promise<{ text: string; cost: string[] }> {
  const from = performance.now();
  const command = ['--import', TELL_PEAK, 'dist/parlor.js', ...words];
  const { stdout } = await promisify(execFile)(process.execPath, command, { env: environmentFor(scratch) });
  const peakMb = Number(/peak (\d+)\s*$/.exec(stdout)?.[1]) / 1024;
  return { text: stdout, cost: [figure((performance.now() - from) / 1000), figure(peakMb)] };
}

async function measure(players: number, source: Scratch, target: Scratch): Promise<string[]> {
  await fillWithCrowd(source, players, 0);
  await withEngine(source, ({ pool }) =>
    inSession(pool, (session) => session.query(ADD_STEPS).then(() => session.query('VACUUM (ANALYZE)'))),
  );
  const file = path.join(source.dataDir, 'site.jsonl.gz');
  const server = await launch(source);
  const hall = new Hall(writeScripts(REVERSI, 4));
  await hall.seat(bySocket(roomsFor(server.url, REVERSI)), 1);
  await hall.playMoves(200);

  const { length: earlier } = hall.tally.latencies;
  const backingUp = run(source, 'backup', file);
  while (!(await Promise.race([backingUp, sleep(PAUSE_MS)]))) await hall.playMoves(1);
  const slowest = Math.max(...hall.tally.latencies.slice(earlier));
  await server.stop();

  const restored = await run(target, 'restore', file);
  const rows = String(/(?<![\d,])([\d,]+) rows/.exec(restored.text)?.[1]);
  const megabytes = figure(fs.statSync(file).size / 1e6);
  return [rows, megabytes, ...(await backingUp).cost, figure(slowest), ...restored.cost];
}

const table = [
  ['Rows', 'File, MB', 'Backup, s', 'Its memory, MB', 'Slowest move, ms', 'Restore, s', 'Its memory, MB'],
];
for (const players of PLAYERS) {
  const [source, target] = [await createScratch(), await createScratch()];
  table.push(
    await measure(players, source, target).finally(() => Promise.all([source.remove(), target.remove()])),
  );
}
console.log(markdownTable(table));
process.exit(0);
