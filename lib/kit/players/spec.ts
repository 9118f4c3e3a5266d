/** Players as they are typed, such as `level:3` or `gtp:gtp-rhino -l 4`. */
import { ladderOf } from '../../games/ladder';
import type { GameName } from '../../games/registry';
import { UsageError } from '../base/errors';
import type { Player } from '../base/player';
import type { Launch } from '../base/program';
import { clipped } from '../base/text';
import { GtpProgram } from '../reversi/gtp';
import { NboardProgram } from '../reversi/nboard';
import { LinesProgram } from './lines';

export const KINDS = ['level', 'gtp', 'nboard', 'lines'] as const;

export interface Entrant {
  name: string;
  start(): Player;
}

export interface Setting {
  game: GameName;
  /** The kit as one file, whose `engine` command plays the levels. */
  kitFile: string;
  /** Where commands run. By default, the current folder. */
  folder?: string;
  /** Makes the levels repeat their choices. */
  seed?: string;
  moveTime?: number;
  verbose?: boolean;
}

function starter(
  kind: string,
  rest: string,
  setting: Setting,
  launch: Omit<Launch, 'command'>,
): Entrant['start'] {
  const { game, kitFile, seed } = setting;
  if (kind === 'level') {
    const levels = ladderOf(game);
    if (!levels.includes(Number(rest)))
      throw new UsageError(`The levels of ${game} are ${levels.join(', ')}, not "${clipped(rest)}".`);
    const command = [
      process.execPath,
      kitFile,
      'engine',
      rest,
      ...(seed === undefined ? [] : [`--seed=${seed}`]),
    ];
    return () => new LinesProgram({ ...launch, command });
  }
  if (kind === 'lines') return () => new LinesProgram({ ...launch, command: rest });
  if (game !== 'reversi')
    throw new UsageError(`A ${kind} program plays only reversi. For ${game}, use lines:COMMAND.`);
  if (kind === 'gtp') return () => new GtpProgram({ ...launch, command: rest });
  const depth = /^(\d{1,2}):/.exec(rest);
  const command = rest.slice(depth?.[0].length);
  return () => new NboardProgram({ ...launch, command }, depth ? Number(depth[1]) : undefined);
}

export function readEntrant(typed: string, setting: Setting, name = clipped(typed.trim())): Entrant {
  const [head = '', ...tail] = typed.split(':');
  const [kind, rest] = [head.trim().toLowerCase(), tail.join(':').trim()];
  if (!KINDS.some((each) => each === kind) || rest === '') {
    throw new UsageError(
      `"${clipped(typed)}" is not a player. Give level:N, gtp:COMMAND, nboard:COMMAND or lines:COMMAND.`,
    );
  }
  if (kind === 'gtp' && !Number.isInteger(setting.moveTime ?? 0))
    console.error(
      `GTP counts whole seconds, so ${name} may use less than its time, or overstep it. A whole --move-time is fair.`,
    );
  const trace = setting.verbose ? (line: string): void => console.error(`${name} ${line}`) : undefined;
  return { name, start: starter(kind, rest, setting, { folder: setting.folder, trace }) };
}
