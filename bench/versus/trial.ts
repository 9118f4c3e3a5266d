import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sum } from '../../lib/games/sum';
import { environmentFor, launchProgram, type Launched } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { postmasterOf } from '../usage';
import type { Processes } from '../driver/cost';
import { Hall } from '../driver/hall';
import { writeScripts, type Script } from '../driver/scripts';
import type { SeatTable } from '../driver/table';
import { profiling } from '../flags';
import type { Server } from './servers';

export type Figures = Record<string, number>;

export interface Plan {
  seconds: number;
  warmUpSeconds: number;
  soakSeconds: number;
  /** Where each server writes a CPU profile, if anywhere. */
  profile: string | undefined;
  /** In place of `TEST_DATABASE_URL`. */
  postgres?: string;
}

/** One server, newly started on an empty database. */
export interface Trial extends Plan {
  url: string;
  processes: Processes;
  /** For rated Reversi. */
  hall: Hall;
  tables: SeatTable;
  unratedHall(scripts: Script[]): Hall;
  /** After a full collection of garbage. */
  memory(): Promise<NodeJS.MemoryUsage>;
}

const SCRIPTS = writeScripts({ game: 'reversi' }, 500);
const PROBE = ['--expose-gc', `--import=${new URL('probe.mjs', import.meta.url).href}`];

async function memoryOf(launched: Launched): Promise<NodeJS.MemoryUsage> {
  const from = launched.output().stdout.length;
  process.kill(launched.pid, 'SIGURG');
  for (let waits = 0; waits < 600; waits++) {
    await sleep(50);
    const json = /memory (\{.*\})\n/.exec(launched.output().stdout.slice(from))?.[1];
    if (json) return JSON.parse(json) as NodeJS.MemoryUsage;
  }
  throw new Error('The server did not report its memory');
}

async function check(server: Server, scratch: Scratch, rated: Hall, unrated: Hall[]): Promise<void> {
  if (!server.stored) return;
  const played = {
    moves: sum([rated, ...unrated], ({ tally }) => tally.moves),
    matches: rated.tally.matches,
  };
  const stored = await server.stored(scratch);
  if (!isDeepStrictEqual(stored, played))
    throw new Error(`${server.title} played ${JSON.stringify(played)} and stored ${JSON.stringify(stored)}`);
}

/** Measures, stops the server, and checks that its database has exactly the moves and rated matches that were played. */
export async function runTrial(
  server: Server,
  plan: Plan,
  measure: (trial: Trial) => Promise<Figures>,
): Promise<Figures> {
  const scratch = await createScratch(server.withoutPostgres ? '' : plan.postgres);
  try {
    const postgres = scratch.databaseUrl ? await postmasterOf(scratch.databaseUrl) : null;
    const launched = await launchProgram([...PROBE, ...profiling(plan.profile), server.program], {
      ...environmentFor(scratch),
      NODE_ENV: 'production',
    });
    const hall = new Hall(SCRIPTS);
    const unrated: Hall[] = [];
    const figures = await measure({
      ...plan,
      url: launched.url,
      processes: { node: launched.pid, postgres },
      hall,
      tables: server.tables(launched.url),
      memory: () => memoryOf(launched),
      unratedHall(scripts): Hall {
        const other = new Hall(scripts);
        unrated.push(other);
        return other;
      },
    }).finally(async () => {
      await server.drain?.();
      process.stderr.write(launched.output().stderr);
      await launched.stop();
    });
    await check(server, scratch, hall, unrated);
    return figures;
  } finally {
    await scratch.remove();
  }
}
