/** What a duel and a league do alike: play a schedule, save its games, show progress and tell of forfeits. */
import fs from 'node:fs';
import { UsageError } from '../base/errors';
import type { PlayedGame } from '../base/played-game';
import { withOutput } from '../base/text';
import { pgnOf } from '../reversi/pgn';
import { readConditions, type ConditionFlags } from './conditions';
import { Progress } from './progress';
import { playAll, type CpuTimes, type Schedule } from './tables';

/** For each player. The files have them all. */
const FORFEITS_TOLD = 5;

export interface RunFlags extends ConditionFlags {
  games?: number;
  concurrency: number;
  pgn?: string;
  ndjson?: string;
  json?: boolean;
  verbose?: boolean;
}

interface Run extends Pick<Schedule, 'meetings' | 'hear' | 'signal'> {
  total: number;
  /** How it stands, for the progress bar. */
  describe: () => string;
}

/** Each game is written as it ends, so an interrupted run keeps all that it has counted. */
function recorder({ game, pgn, ndjson }: RunFlags): { write(played: PlayedGame): void; close(): void } {
  if (pgn !== undefined && game !== 'reversi')
    throw new UsageError(`PGN is for reversi. For ${game}, use --ndjson.`);
  const formats = [
    [pgn, pgnOf],
    [ndjson, JSON.stringify],
  ] as const;
  const files = formats.flatMap(([path, write]) =>
    path === undefined ? [] : [{ file: fs.openSync(path, 'w'), write }],
  );
  return {
    write: (played) => files.forEach(({ file, write }) => fs.appendFileSync(file, `${write(played)}\n`)),
    close: () => files.forEach(({ file }) => fs.closeSync(file)),
  };
}

export async function run(flags: RunFlags, { total, describe, hear, ...schedule }: Run): Promise<CpuTimes> {
  const conditions = readConditions(flags);
  const records = recorder(flags);
  const progress = new Progress(total);
  const forfeits = new Map<unknown, number>();
  try {
    return await playAll({
      ...schedule,
      conditions,
      concurrency: flags.concurrency,
      hear(verdict, meeting): boolean {
        const goesOn = hear(verdict, meeting);
        const { number, forfeit } = verdict.played;
        records.write(verdict.played);
        if (forfeit) {
          const loser = meeting.entrants[forfeit.seat];
          const count = (forfeits.get(loser) ?? 0) + 1;
          forfeits.set(loser, count);
          if (count <= FORFEITS_TOLD)
            progress.note(
              withOutput(`Game ${number} is lost: ${loser.name} ${forfeit.reason}.`, forfeit.output),
            );
          if (count === FORFEITS_TOLD + 1)
            progress.note(`Further forfeits of ${loser.name} are only counted.`);
        }
        progress.show(number, describe);
        return goesOn;
      },
    });
  } finally {
    progress.clear();
    records.close();
  }
}
