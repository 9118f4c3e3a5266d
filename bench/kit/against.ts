/** `npm run bench:engine -- REVISION`: the built-in opponent as it is now against a commit's, on equal processor time. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { Command } from 'commander';
import { build, type Plugin } from 'esbuild';
import { kitBundle } from '../../scripts/server-bundle';
import { checkOut } from '../earlier';

const command = new Command('npm run bench:engine --')
  .argument('<revision>', 'the commit whose lib/games plays the second side')
  .argument('[flags...]', 'any options of `parlor duel`, such as --games 400 --option size=10')
  .option('--level <level>', 'of both sides', '5')
  .option('--cpu <ms>', 'processor time for each move of either side', '20')
  .allowUnknownOption()
  .parse();
const [revision = '', ...duelFlags] = command.args;
const { level, cpu } = command.opts<{ level: string; cpu: string }>();

const folder = checkOut(revision);

const earlierOpponents: Plugin = {
  name: 'earlier opponents',
  setup: (bundler): void =>
    bundler.onResolve({ filter: /games\/opponents$/ }, () => ({
      path: path.join(folder, 'lib/games/opponents.ts'),
    })),
};

/** Both sides are the same kit, built in the same way, and differ only in their opponents. */
async function kitWith(name: string, plugins: Plugin[]): Promise<string> {
  const outfile = path.join(folder, `${name}.mjs`);
  await build({ ...kitBundle, outdir: undefined, outfile, plugins });
  return outfile;
}

const [now, earlier] = [await kitWith('now', []), await kitWith('earlier', [earlierOpponents])];
const players = [now, earlier].map((file) => `lines:node "${file}" engine ${level} --cpu ${cpu}`);

// Ctrl-C reaches the duel too, which prints its score so far.
process.on('SIGINT', () => undefined);
const duel = spawn(process.execPath, [now, 'duel', ...players, ...duelFlags], { stdio: 'inherit' });
[process.exitCode] = (await once(duel, 'exit')) as [number];
