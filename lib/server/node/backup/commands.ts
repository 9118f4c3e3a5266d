import fs from 'node:fs';
import { StartError } from '../../platform/base/start-error';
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

export async function backupCommand(file: string): Promise<void> {
  const config = loadSettings();
  if (file !== STANDARD) return console.log(await backUp(config, file).catch(explain));
  if (process.stdout.isTTY) throw new StartError('A backup is not text. Send it to a file or a pipe.');
  await writeBackup(config, process.stdout).catch(explain);
  // The process is about to exit, and on some systems a pipe is written in the background.
  await new Promise((resolve) => process.stdout.write('', resolve));
}

export async function restoreCommand(file: string): Promise<void> {
  console.log(await restore(loadSettings(), file === STANDARD ? process.stdin : fs.createReadStream(file)));
}
