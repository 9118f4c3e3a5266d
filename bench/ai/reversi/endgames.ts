/** The FFO test positions, solved through the API. */
import type { Launched } from '../../../scripts/launch';
import { cpuOf } from '../../usage';
import { withServer } from '../server';
import { meanWithError } from '../statistics';
import { analysisCaller, type Analyse } from './analysis';
import { ffoRows, isLong } from './ffo';

const RUNS = 3;
const MS = 10_000;

/** Solves rows of the file, and gives how many came out right and the seconds of the server's CPU for all. */
async function solveAll(
  server: Launched,
  analyse: Analyse,
  rows: string[][],
): Promise<{ right: number; cpu: number; wall: number }> {
  const before = cpuOf(server.pid);
  const from = performance.now();
  let right = 0;
  for (const [, board = '', toMove = '', , score, bestMoves = ''] of rows) {
    const reply = await analyse(board, toMove, MS);
    if (reply.exact && reply.score === Number(score) && bestMoves.split(',').includes(String(reply.move)))
      right++;
  }
  const wall = (performance.now() - from) / 1000;
  return { right, wall, cpu: (cpuOf(server.pid) - before) / 1e6 };
}

export async function measureEndgames(): Promise<void> {
  const rows = await ffoRows();
  const groups = [rows.filter((row) => !isLong(row)), ...rows.filter(isLong).map((row) => [row])];

  return withServer(async (server) => {
    const analyse = await analysisCaller(server.url);
    const table: Record<string, object> = {};
    for (const group of groups) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) runs.push(await solveAll(server, analyse, group));
      const ids = new Set([group[0]?.[0], group.at(-1)?.[0]]);
      table[`#${[...ids].join(' to #')}`] = {
        exact: `${runs.reduce((sum, { right }) => sum + right, 0)} of ${RUNS * group.length}`,
        'CPU s': meanWithError(
          runs.map(({ cpu }) => cpu),
          2,
        ),
        'wall s': meanWithError(
          runs.map(({ wall }) => wall),
          2,
        ),
      };
    }
    console.table(table);
  });
}
