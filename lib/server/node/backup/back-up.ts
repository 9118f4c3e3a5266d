import fs from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Config } from '../../platform/config/config';
import { readSecret, requireData, snapshotFolder } from '../../platform/config/data-folder';
import { withEngine } from '../../platform/storage/database';
import { lockFolder } from '../../platform/embedded/folder-lock';
import { inSession } from '../../platform/storage/migrate';
import { callLine } from '../operator/line';
import { StartError } from '../../platform/base/start-error';
import { syncPath } from '../../platform/base/sync-path';
import { dump } from './dump';

type Source = Pick<Config, 'dataDir' | 'databaseUrl'>;

/** A running server has the embedded database to itself, so it is asked for a copy, which is gone after `read`. */
async function withEmbedded(dataDir: string, read: (source: Source) => Promise<void>): Promise<void> {
  const copy = snapshotFolder(dataDir);
  fs.mkdirSync(path.dirname(copy), { recursive: true });
  const unlock = await lockFolder(path.dirname(copy), 'Another backup of this site is running.');
  const clear = (): void => fs.rmSync(copy, { recursive: true, force: true });
  try {
    clear();
    const report = await callLine(dataDir, 'snapshot');
    if (report && !report.ok) throw new StartError(report.text);
    await read({ dataDir: report ? copy : dataDir, databaseUrl: undefined });
  } finally {
    clear();
    unlock();
  }
}

export function writeBackup(config: Config, output: Writable): Promise<void> {
  requireData(config);
  const secret = config.authSecret === undefined ? readSecret(config.dataDir) : null;
  const read = (source: Source): Promise<void> =>
    withEngine(source, ({ pool }) =>
      inSession(pool, (session) => pipeline(dump(session, secret), createGzip(), output)),
    );
  return config.databaseUrl === undefined ? withEmbedded(config.dataDir, read) : read(config);
}

/** The file holds secrets, so only its owner may read it. It gets its name once it is whole and on the disk. */
export async function backUp(config: Config, file: string): Promise<string> {
  if (fs.existsSync(file)) throw new StartError(`${file} exists already. Name a new file.`);
  const draft = `${file}.${process.pid}.partial`;
  const handle = await fs.promises.open(draft, 'wx', 0o600);
  try {
    await writeBackup(config, handle.createWriteStream());
    syncPath(draft);
    fs.renameSync(draft, file);
    syncPath(path.dirname(file));
  } finally {
    await handle.close();
    fs.rmSync(draft, { force: true });
  }
  return `Wrote ${file}, ${Math.ceil(fs.statSync(file).size / 1000).toLocaleString('en')} kB.`;
}
