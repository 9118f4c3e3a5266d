import fs from 'node:fs';
import { StartError } from '../../platform/base/start-error';
import type { Config } from '../../platform/config/config';
import { loadSettings } from '../../platform/config/settings';
import { backUp, writeBackup } from './back-up';
import { restore } from './restore';

/** In place of a file's name: standard output or input. */
const STANDARD = '-';

/** A missing folder, a full disk or a closed pipe is the operator's to mend, and needs no stack. */
function explain(error: unknown): never {
  const { syscall, message } = error as NodeJS.ErrnoException;
  throw syscall ? new StartError(`The backup was not written: ${message}`) : error;
}

async function toFile(config: Config, file: string): Promise<string[]> {
  const damage = await backUp(config, file);
  console.log(`Wrote ${file}, ${Math.ceil(fs.statSync(file).size / 1000).toLocaleString('en')} kB.`);
  return damage;
}

async function toStandardOutput(config: Config): Promise<string[]> {
  if (process.stdout.isTTY) throw new StartError('A backup is not text. Send it to a file or a pipe.');
  return writeBackup(config, process.stdout);
}

export async function backupCommand(file: string): Promise<void> {
  const config = loadSettings();
  const damage = await (file === STANDARD ? toStandardOutput(config) : toFile(config, file)).catch(explain);
  if (damage.length === 0) return;
  const heading =
    'The database is damaged. The backup holds what could be read, so keep the earlier ones too.';
  throw new StartError([heading, ...damage.map((finding) => `${finding}.`)].join('\n'));
}

export async function restoreCommand(file: string): Promise<void> {
  console.log(await restore(loadSettings(), file === STANDARD ? process.stdin : fs.createReadStream(file)));
}
