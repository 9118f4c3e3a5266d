import fs from 'node:fs/promises';
import path from 'node:path';
import { ifGone } from '../base/if-gone';
import { StartError } from '../base/start-error';
import type { Db } from '../db/db';
import { INVENTORY } from './inventory';

const LOG_FOLDER = 'pg_wal';
/** The copy must not fill the disk under the database that is serving. */
const SPARE_BYTES = 128 * 2 ** 20;

async function demandRoomForCopy(folder: string): Promise<void> {
  let needed = SPARE_BYTES;
  for (const name of await fs.readdir(folder, { recursive: true }))
    needed += (await fs.stat(path.join(folder, name)).catch(ifGone))?.size ?? 0;
  const { bavail, bsize } = await fs.statfs(folder);
  if (bavail * bsize >= needed) return;
  throw new StartError(
    `This needs ${Math.ceil(needed / 2 ** 20)} MB free in DATA_DIR, for a copy of the database. Make room, and try again.`,
  );
}

/** The database may delete a file meanwhile. Replaying the log makes up for that. */
async function copyTree(from: string, to: string, except: string[] = []): Promise<void> {
  await fs.mkdir(to, { recursive: true, mode: 0o700 });
  for (const entry of await fs.readdir(from, { withFileTypes: true })) {
    if (except.includes(entry.name)) continue;
    const copy = entry.isDirectory() ? copyTree : fs.copyFile;
    await copy(path.join(from, entry.name), path.join(to, entry.name)).catch(ifGone);
  }
}

/** Copies a database that is not open. */
export async function copyDatabase(folder: string, copy: string): Promise<void> {
  await demandRoomForCopy(folder);
  await copyTree(folder, copy);
}

/**
 * Copies the database's folder while it serves, as a PostgreSQL base backup. Reading the tables in one transaction
 * would hold the only connection, and so all play, to the last row. This holds it for one checkpoint. The files are
 * copied as they change, and the log after them: opening the copy replays it up to one consistent moment.
 * No other checkpoint may run meanwhile, because it would recycle that log.
 */
export async function snapshot(db: Db, folder: string, copy: string): Promise<void> {
  await fs.rm(copy, { recursive: true, force: true });
  await demandRoomForCopy(folder);
  await db.$executeRaw`SELECT pg_backup_start('parlor', fast => true)`;
  try {
    await fs.mkdir(copy, { recursive: true, mode: 0o700 });
    // The inventory goes first, because files only grow beyond it.
    await fs.copyFile(path.join(folder, INVENTORY), path.join(copy, INVENTORY)).catch(ifGone);
    await copyTree(folder, copy, [LOG_FOLDER, INVENTORY, 'postmaster.pid']);
  } finally {
    const [stopped] = await db.$queryRaw<
      [{ labelfile: string }]
    >`SELECT labelfile FROM pg_backup_stop(false)`;
    await fs.writeFile(path.join(copy, 'backup_label'), stopped.labelfile);
  }
  await copyTree(path.join(folder, LOG_FOLDER), path.join(copy, LOG_FOLDER));
}
