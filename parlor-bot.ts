/** The bot kit as one file that needs only Node. A site serves it as /parlor-bot.mjs. */
import fs from 'node:fs';
import { Command } from 'commander';
import manifest from '#package';

import { addKitCommands } from './lib/kit/commands';
import { numberIn } from './lib/kit/flags';
import { serveEngine, type EngineSettings } from './lib/kit/players/engine';

const program = new Command('node parlor-bot.mjs')
  .description('Parlor’s bot kit: put a program on a site, or measure it against others.')
  .version(manifest.version)
  .showHelpAfterError('Add --help for the usage.');

addKitCommands(program, fs.realpathSync(process.argv[1] ?? ''));

program
  .command('engine')
  .description('be the built-in opponent, as a program of JSON lines')
  .argument('<level>', '1 to 5', numberIn(1, 5))
  .option('--cpu <ms>', 'think for at most so much processor time a move', numberIn(0, 3_600_000))
  .option('--seed <text>', 'make the same choices in the same match')
  .action((level: number, settings: EngineSettings) => serveEngine(level, settings));

void program.parseAsync();
