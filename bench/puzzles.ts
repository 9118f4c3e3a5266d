/** `npm run bench:puzzles`: what the requests of puzzles cost the built server. See docs/puzzles.md. */
import os from 'node:os';
import { range } from '../lib/games/range';
import type { Credentials } from '../lib/protocol/accounts';
import { HEADINGS } from '../lib/server/features/puzzles/list';
import { createLogger } from '../lib/server/platform/logging/logger';
import { openDatabase } from '../lib/server/platform/storage/database';
import { launch, type Launched } from '../scripts/launch';
import { createScratch, type Scratch } from '../scripts/scratch';
import { costOf } from './coach/cost';
import { get, post } from './http';
import { figure, markdownTable } from './markdown';

const TRIED = [10, 3000, HEADINGS.length];
const REQUESTS = 200;

async function withServer<T>(
  scratch: Scratch,
  work: (server: Launched, api: string) => Promise<T>,
): Promise<T> {
  const server = await launch(scratch);
  try {
    return await work(server, `${server.url}/api/v1`);
  } finally {
    await server.stop();
  }
}

/** While the server is stopped: each solver's tries, and a moved rating for every puzzle. */
async function storeTries(scratch: Scratch, solvers: Credentials[]): Promise<void> {
  const database = await openDatabase(scratch, createLogger('silent'), () => undefined);
  const { db } = database;
  for (const [index, { user }] of solvers.entries()) {
    const tried = HEADINGS.slice(0, TRIED[index]);
    const common = { userId: user.id, rating: 1500 };
    await db.solver.create({ data: { ...common, tries: tried.length, solved: tried.length } });
    await db.puzzleTry.createMany({
      data: tried.map(({ id }) => ({ ...common, puzzleId: id, solved: true, at: new Date() })),
    });
  }
  await db.puzzleShift.createMany({
    data: HEADINGS.map(({ id }) => ({ puzzleId: id, points: -1, tries: 3 })),
  });
  await db.$executeRawUnsafe('ANALYZE');
  await database.close();
}

async function measure(server: Launched, request: (index: number) => Promise<unknown>): Promise<string[]> {
  const times: number[] = [];
  for (const index of range(REQUESTS)) await request(index);
  const { cpuMs } = await costOf(server, async () => {
    for (const index of range(REQUESTS)) {
      const from = performance.now();
      await request(REQUESTS + index);
      times.push(performance.now() - from);
    }
  });
  return [figure(times.sort((a, b) => a - b)[REQUESTS / 2]), figure(cpuMs / REQUESTS)];
}

const scratch = await createScratch();
try {
  const solvers = await withServer(scratch, (_, api) =>
    Promise.all(TRIED.map(() => post<Credentials>(`${api}/guests`, null))),
  );
  await storeTries(scratch, solvers);
  const rows = await withServer(scratch, async (server, api) => {
    const measured = [];
    for (const [index, { token }] of solvers.entries()) {
      const cost = await measure(server, () => get(`${api}/puzzles/next`, token));
      measured.push([`\`GET /puzzles/next\`, ${figure(TRIED[index])} tried`, ...cost]);
    }
    const { token } = await post<Credentials>(`${api}/guests`, null);
    const giveUp = (index: number): Promise<unknown> =>
      post(`${api}/puzzles/${HEADINGS[index]?.id}/solution`, token);
    measured.push(['A first try', ...(await measure(server, giveUp))]);
    measured.push(['`GET /today`', ...(await measure(server, () => get(`${api}/today`, token)))]);
    return measured;
  });
  console.log(`Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`);
  console.log(markdownTable([['Request', 'Median, ms', 'CPU, ms'], ...rows]));
} finally {
  await scratch.remove();
}
