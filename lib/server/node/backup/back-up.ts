import fs from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { tryLock } from 'fs-native-extensions';
import { StartError } from '../../platform/base/start-error';
import { syncPath } from '../../platform/base/sync-path';
import type { Config } from '../../platform/config/config';
import { removeIfAbandoned } from '../../platform/embedded/folder-lock';
import { Damaged, explainDatabase, summarise } from '../../platform/failures/damaged';
import { dump } from './dump';
import { readSite } from './read-site';

const DRAFT = '.parlor.partial';

/** Returns what is damaged in the site, and so may be missing from the backup. */
export async function writeBackup(config: Config, output: Writable): Promise<string[]> {
  const damage: string[] = [];
  try {
    await readSite(
      config,
      (finding) => damage.push(finding),
      (session, migrations) => pipeline(dump(session, config, migrations, damage), createGzip(), output),
    ).catch(explainDatabase);
    return damage;
  } catch (error) {
    if (!(error instanceof StartError) || (damage.length === 0 && !(error instanceof Damaged))) throw error;
    const causes = [
      ...damage,
      ...(error instanceof Damaged ? error.findings : [error.message.replace(/\.$/, '')]),
    ];
    throw new StartError(
      `Nothing could be saved, because the database is damaged: ${summarise(causes)}. Put back a whole copy of it, or restore an earlier backup into a new one.`,
    );
  }
}

/** A backup holds the lock on its draft, so one that is not locked was left by a kill. */
async function clearDrafts(folder: string): Promise<void> {
  for (const name of fs.readdirSync(folder).filter((each) => each.endsWith(DRAFT))) {
    // One that is another user's cannot be opened, and is no reason to go without a backup.
    await removeIfAbandoned(path.join(folder, name), path.join(folder, name)).catch(() => undefined);
  }
}

/** The file holds secrets, so only its owner may read it. It gets its name once it is whole and on the disk. */
export async function backUp(config: Config, file: string): Promise<string[]> {
  if (fs.existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`);
  await clearDrafts(path.dirname(file));
  const draft = `${file}.${process.pid}${DRAFT}`;
  const fd = fs.openSync(draft, 'wx', 0o600);
  const output = fs.createWriteStream(draft, { fd, autoClose: false });
  const clear = (): void => fs.rmSync(draft, { force: true });
  process.on('exit', clear);
  try {
    tryLock(fd);
    const damage = await writeBackup(config, output);
    fs.fsyncSync(fd);
    fs.renameSync(draft, file);
    syncPath(path.dirname(file));
    return damage;
  } finally {
    process.off('exit', clear);
    clear();
    output.destroy();
  }
}
