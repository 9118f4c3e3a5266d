/** The engine beside that of the first release. Both are bundled as the server's threads are, and take turns in one process. */
import { createRequire } from 'node:module';
import path from 'node:path';
import { range } from '../../../lib/games/range';
import type { analyse } from '../../../lib/games/reversi/ai/analyse';
import { ownerOf } from '../../../lib/games/reversi/board';
import type { Line } from '../../../lib/games/reversi/line';
import { sum } from '../../../lib/games/sum';
import type { jobsOf } from '../../../lib/server/features/coach/verdicts';
import { bundleForSpeed } from '../../../scripts/bundle-for-speed';
import { checkOut } from '../../earlier';
import { cpuSeconds } from '../statistics';
import { ffoRows, isLong } from './ffo';

const RELEASE = '1a7a123';
const REVIEWED_GAMES = 20;

interface Engine {
  analyse: typeof analyse;
  jobsOf: typeof jobsOf;
}

async function load(folder: string, coach: string): Promise<Engine> {
  const bundled = async (file: string): Promise<Engine> =>
    createRequire(import.meta.url)(await bundleForSpeed(path.resolve(folder, file))) as Engine;
  return {
    ...(await bundled('lib/games/reversi/ai/analyse.ts')),
    ...(await bundled(`${coach}/verdicts.ts`)),
  };
}

function solve({ analyse }: Engine, [id, board = '', toMove, , score]: string[]): void {
  const found = analyse(board, ownerOf(toMove) ?? 0);
  if (found.score !== Number(score)) throw new Error(`FFO #${String(id)} came to ${found.score}`);
}

/** Gives how many of the game's moves are exact. */
function review({ analyse, jobsOf }: Engine, line: Line): number {
  const isExact = jobsOf(line).map(({ board, seat, ...budget }) => analyse(board, seat, budget).exact);
  return isExact.length - 2 - isExact.lastIndexOf(false);
}

export async function measureAgainstRelease(): Promise<void> {
  const engines = [
    await load('.', 'lib/server/features/coach'),
    await load(checkOut(RELEASE), 'lib/server/coach'),
  ];
  const table: Record<string, object> = {};
  function compare<Task>(name: string, tasks: Task[], work: (engine: Engine, task: Task) => unknown): void {
    const seconds = tasks.map((task) =>
      engines.map((engine) => {
        const before = cpuSeconds();
        work(engine, task);
        return cpuSeconds() - before;
      }),
    );
    const [now = NaN, then = NaN] = range(engines.length).map((at) =>
      sum(seconds, (each) => each[at] ?? NaN),
    );
    table[name] = {
      'now, CPU s': now.toFixed(2),
      [`${RELEASE}, CPU s`]: then.toFixed(2),
      ratio: (now / then).toFixed(2),
    };
  }

  const endings = await ffoRows();
  compare(
    'FFO #1 to #19, while V8 compiles',
    endings.filter((row) => !isLong(row)),
    solve,
  );
  compare('FFO #40 to #44', endings.filter(isLong), solve);

  const { lines } = await import('../../../e2e/reference/folder');
  const games = lines('tournament-games.txt').filter(
    (_, at, all) => at % Math.ceil(all.length / REVIEWED_GAMES) === 0,
  );
  const fewestExact = new Map(engines.map((engine) => [engine, Infinity]));
  compare(`Reviews of ${games.length} tournament games`, games, (engine, game) => {
    const exact = review(engine, { size: 8, moves: game.split(' ')[0] ?? '' });
    fewestExact.set(engine, Math.min(exact, fewestExact.get(engine) ?? NaN));
  });
  console.table(table);
  console.log(
    `The fewest exact moves in a review: ${[...fewestExact.values()].join(' now, and ')} at ${RELEASE}.`,
  );
}
