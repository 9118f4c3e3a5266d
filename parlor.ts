#!/usr/bin/env node
/** The command line. Each command loads its own code, so that help and a mistyped command answer at once. */
import { constants } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '#package';
import { DEFAULT_INVITATION_DAYS } from './lib/protocol/limits';
import type { InviteFlags } from './lib/server/node/operator/invite-command';
import type { SubjectCommand } from './lib/server/node/operator/orders';
import { addKitCommands } from './lib/kit/commands';
import { projectPath } from './lib/server/platform/base/project-root';
import { exitAfter } from './lib/server/platform/base/start-error';
import { explainDatabase } from './lib/server/platform/failures/damaged';
import type { Flags } from './server';

const program = new Command('parlor')
  .description(`${manifest.description}.`)
  .version(manifest.version)
  .showHelpAfterError('Add --help for the usage.')
  .addHelpText(
    'afterAll',
    '\nSettings such as PORT, DATA_DIR and DATABASE_URL are environment variables,\nor lines of a .env file in the current folder. The manual is at /docs/hosting.',
  );

program
  .command('serve', { isDefault: true })
  .description('serve the site, which is the default')
  .option('--lan', 'let other devices on your network join', false)
  .addOption(new Option('--dev').default(false).hideHelp())
  .allowExcessArguments()
  .action(async (flags: Flags, { args: [word] }: Command) => {
    // A mistyped command falls to the default one.
    if (word !== undefined) program.error(`error: unknown command '${word}'`);
    const { serve } = await import('./server');
    await serve(flags);
  });

function addOrder(command: SubjectCommand, argument: [string, string], description: string): Command {
  return program
    .command(command)
    .description(description)
    .argument(...argument)
    .action(async (words: string[] | string, terms: object) => {
      const { giveOrder } = await import('./lib/server/node/operator/give-order');
      console.log(await giveOrder({ command, subject: [words].flat().join(' '), terms }));
    });
}

const PLAYER: [string, string] = ['<name...>', 'the player’s name, in any letter case'];
const REASON = ['--reason <text>', 'what the player is told'] as const;
addOrder('ban', PLAYER, 'surrender a player’s games, sign them out and refuse their sign-in')
  .option(...REASON)
  .option('--cheating', 'mark them in standings, and take their places away')
  .option('--refund', 'as --cheating, and give back the rating that others lost to them');
addOrder('unban', PLAYER, 'let a banned player sign in again').option(...REASON);
addOrder('promote', PLAYER, 'make a member a moderator');
addOrder('demote', PLAYER, 'make a moderator an ordinary member again');
addOrder('reset-password', PLAYER, 'sign a player out everywhere and print a new password');
addOrder(
  'remove-tournament',
  ['<tournament>', 'its id, or the address of its page'],
  'delete a tournament and its standings, and keep its games',
);

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

program
  .command('invite')
  .description('print a link with which someone can register on a members’ site')
  .option('--uses <number>', 'how many people it is for (default: 1)', wholeNumber)
  .option('--days <number>', `for how long it works (default: ${DEFAULT_INVITATION_DAYS})`, wholeNumber)
  .option('--names <file>', 'print a link for each name in a file, or - for standard input')
  .action(async (flags: InviteFlags) =>
    console.log(await (await import('./lib/server/node/operator/invite-command')).inviteCommand(flags)),
  );
addOrder('uninvite', ['<link>', 'the invitation’s link, or its number'], 'withdraw an invitation');

program
  .command('backup')
  .description('save the whole site as of one moment, also while it is served')
  .argument('<file>', 'a new file, such as site.jsonl.gz, or - for standard output')
  .action(async (file: string) => (await import('./lib/server/node/backup/commands')).backupCommand(file));

program
  .command('restore')
  .description('fill an empty database from a backup, all or nothing')
  .argument('<file>', 'the backup, or - for standard input')
  .action(async (file: string) => (await import('./lib/server/node/backup/commands')).restoreCommand(file));

program
  .command('check')
  .description('read every table, replay every match and audit the ratings, also while the site is served')
  .action(async () => (await import('./lib/server/node/check/check')).checkCommand());

program
  .command('reset-secret')
  .description('take AUTH_SECRET, or else a new secret, which signs every browser out and guests for good')
  .action(async () =>
    console.log(await (await import('./lib/server/node/operator/reset-secret')).resetSecret()),
  );

const kit = addKitCommands(program, projectPath('dist', 'parlor-bot.mjs'));

// A signal's default would skip the `exit` handlers that clear a command's drafts. The server and the kit have their own
// ways to stop.
program.hook('preAction', (_, command) => {
  if (command.name() === 'serve' || kit.includes(command)) return;
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
});

exitAfter(() => program.parseAsync().catch(explainDatabase));
