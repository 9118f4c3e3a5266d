/** The kit's commands, for `parlor` and for `parlor-bot.mjs` alike. Each loads its own code. */
import { randomInt } from 'node:crypto';
import { availableParallelism, constants } from 'node:os';
import type { Command } from 'commander';
import type { GameName } from '../games/registry';
import { UsageError } from './base/errors';
import type { BotFlags } from './bot/command';
import type { DuelFlags } from './duel/duel';
import { addOption, numberIn, readBounds, wholeNumberIn } from './flags';
import type { LeagueFlags } from './league/league';

const MOST_GAMES = 1_000_000;
const MOST_AT_ONCE = 256;
const PLAYER = 'level:N (1 to 5, or a step such as 2.5), gtp:COMMAND, nboard:COMMAND or lines:COMMAND';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** Under npm one Ctrl-C comes twice: from the terminal, and passed on. */
const ECHO_MS = 500;

async function checkedGame(typed: string): Promise<GameName> {
  const { GAME_NAMES } = await import('../games/registry');
  const game = GAME_NAMES.find((name) => name === typed.trim().toLowerCase());
  if (!game) throw new UsageError(`The games are ${GAME_NAMES.join(', ')}, not "${typed}".`);
  return game;
}

/** Runs a command and ends the process. A first Ctrl-C lets it wind up, and a second does not wait. */
async function runToExit(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stopping = new AbortController();
  let [code, secondFrom] = [0, Infinity];
  for (const name of SIGNALS) {
    process.on(name, () => {
      code = 128 + constants.signals[name];
      if (Date.now() > secondFrom) process.exit(code);
      secondFrom = Math.min(secondFrom, Date.now() + ECHO_MS);
      stopping.abort();
    });
  }
  try {
    await work(stopping.signal);
  } catch (error) {
    // A call that the system refused names its cause and its path.
    const isPlain = error instanceof UsageError || (error instanceof Error && 'syscall' in error);
    if (error !== stopping.signal.reason) console.error(isPlain ? error.message : error);
    code ||= 1;
  }
  // A pipe is written in the background, and would lose what it still holds.
  await new Promise(() => process.stdout.write('', () => process.exit(code)));
}

function withCommonOptions(command: Command): Command {
  return command
    .option('--game <name>', 'reversi, battleship or rps', 'reversi')
    .option('--verbose', 'print every line to and from the programs');
}

function withRunOptions(command: Command, games: string): Command {
  return withCommonOptions(command)
    .option('--games <count>', games, wholeNumberIn(1, MOST_GAMES))
    .option('--option <name=value>', 'an option of the game, such as size=10; may be repeated', addOption)
    .option(
      '--move-time <seconds>',
      'the time for each move (default: no clock, and 10 s is a hang)',
      numberIn(0.01, 3600),
    )
    .option('--seed <text>', 'repeats the openings and the levels’ choices (default: a new one)')
    .option('--concurrency <count>', 'games at once', wholeNumberIn(1, MOST_AT_ONCE), availableParallelism())
    .option('--pgn <file>', 'save the games of Reversi as PGN')
    .option('--ndjson <file>', 'save the games as one line of JSON each')
    .option('--json', 'print the result as JSON');
}

/** `kitFile` is the kit as one file, which plays the levels in processes of their own. */
export function addKitCommands(program: Command, kitFile: string): Command[] {
  /** The flags as they were typed, with the game checked and the seed drawn. */
  async function whole<Flags extends { game: string; seed?: string }>(
    flags: Flags,
  ): Promise<Flags & { game: GameName; seed: string; kitFile: string }> {
    return {
      ...flags,
      kitFile,
      game: await checkedGame(flags.game),
      seed: flags.seed ?? String(randomInt(1e9)),
    };
  }

  const bot = withCommonOptions(program.command('bot'))
    .description('play on the site in PARLOR_URL, as the bot in PARLOR_TOKEN')
    .argument('<player>', PLAYER)
    .option(
      '--games <count>',
      'stop after so many games; with 0, never queue and never stop',
      wholeNumberIn(0, MOST_GAMES),
    )
    .option(
      '--concurrency <count>',
      'let challenges wait while so many games are under way',
      wholeNumberIn(1, MOST_AT_ONCE),
      4,
    )
    .option('--tournament <address>', 'join a tournament, and stop when it has no more games')
    .action((player: string, flags: BotFlags) =>
      runToExit(async (signal) =>
        (await import('./bot/command')).botCommand(player, await whole(flags), signal),
      ),
    );

  const duel = withRunOptions(
    program.command('duel'),
    'how many games (default: 100, or up to 20,000 with --sprt)',
  )
    .description('play two players against each other, with no server, and say which is stronger')
    .argument('<first>', PLAYER)
    .argument('<second>', 'the same')
    .option('--sprt <low,high>', 'stop once the games tell these two differences in Elo apart', readBounds)
    .action((first: string, second: string, flags: DuelFlags) =>
      runToExit(async (signal) =>
        (await import('./duel/duel')).duelCommand([first, second], await whole(flags), signal),
      ),
    );

  const league = withRunOptions(program.command('league'), 'how many games each two play (default: 20)')
    .summary('play a list of players all against all, with no server')
    .description(
      'Play a list of players all against all, with no server. Their programs run with your own rights, in no sandbox.',
    )
    .argument('<file>', 'one player a line, such as: Ada = lines:python3 ada.py')
    .option('--out <name>', 'write the table to NAME.csv and NAME.html (default: FILE-table)')
    .action((file: string, flags: LeagueFlags) =>
      runToExit(async (signal) =>
        (await import('./league/league')).leagueCommand(file, await whole(flags), signal),
      ),
    );

  return [bot, duel, league];
}
