/**
 * PostgreSQL takes a table whose file was emptied or cut for one with fewer rows, and serves on. So the folder keeps
 * a list of how large each file is at least: as it was last synced. The list is true at every moment, also after a kill.
 * A clean stop adds the checksums of the small files, such as the record of which transactions committed.
 */
import fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { syncPath, syncTree } from '../base/sync-path';

export const INVENTORY = 'inventory.json';
export const CHECKSUMS = 'inventory-checksums.json';
const CONTROL_FILE = 'global/pg_control';

/** Summing only these bounds the time of a start. PostgreSQL checks each page of a larger table as it reads it. */
const SMALL_BYTES = 2 ** 20;

/** Without this file PGlite would initialise the folder anew, over all that it holds. */
export const VERSION_FILE = 'PG_VERSION';

/** The lists themselves, and what PostgreSQL makes anew when it is gone. */
const UNLISTED = /^(inventory|postmaster|pg_stat|pg_subtrans)|(pg_internal\.init|_fsm|_vm)$/;

/** By path within the folder, with `/` on every system. */
type ByFile = Record<string, number>;

function readList(folder: string, name: string): ByFile | null {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8')) as ByFile;
  } catch {
    return null;
  }
}

/** Null for a folder that has no list: one from version 0.1.0, or one whose list is itself lost. */
export function readInventory(folder: string): ByFile | null {
  return readList(folder, INVENTORY);
}

function checksumOf(folder: string, name: string): number | undefined {
  const file = path.join(folder, name);
  return fs.existsSync(file) ? crc32(fs.readFileSync(file)) : undefined;
}

/** For a database that has been closed. Its settings may be edited, and its templates are never read. */
export function writeChecksums(folder: string): void {
  const sums = Object.entries(readInventory(folder) ?? {})
    .filter(([name, size]) => size > 0 && size <= SMALL_BYTES && !/\.conf$|^base\/[14]\//.test(name))
    .map(([name]) => [name, checksumOf(folder, name)]);
  fs.writeFileSync(path.join(folder, CHECKSUMS), JSON.stringify(Object.fromEntries(sums)));
}

/** A line for each file that is missing, too short or changed. One that was empty is no loss. */
export function findLosses(folder: string): string[] {
  const sums = readList(folder, CHECKSUMS) ?? {};
  // Whatever opens the database rewrites its control file, and so outdates the checksums.
  const isAsClosed = sums[CONTROL_FILE] === checksumOf(folder, CONTROL_FILE);
  return Object.entries({ [VERSION_FILE]: 1, ...readInventory(folder) }).flatMap(([name, least]) => {
    const size = fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.size;
    if (least > 0 && !size) return `${name} is ${size === 0 ? 'empty' : 'missing'}`;
    if (size && size < least) return `${name} has ${size} of its ${least} bytes`;
    return isAsClosed && name in sums && sums[name] !== checksumOf(folder, name) ? `${name} has changed` : [];
  });
}

/** Keeps the list while the database runs. */
export class Inventory {
  private hasGrown = false;

  private constructor(
    private readonly folder: string,
    private readonly sizes: ByFile,
  ) {}

  /** A folder that has no list gets one of what it holds now. */
  static of(folder: string): Inventory {
    const stored = readInventory(folder);
    const inventory = new Inventory(folder, stored ?? {});
    if (stored) return inventory;
    syncTree(folder);
    for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }))
      inventory.note(path.join(folder, name));
    inventory.save();
    return inventory;
  }

  /** A checkpoint syncs many files and then the log, so saving with the log writes the list once for them all. */
  afterSync(file: string): void {
    this.note(file);
    if (this.hasGrown && this.nameOf(file).startsWith('pg_wal/')) this.save();
  }

  /** Before PostgreSQL deletes, renames, replaces or shortens a file. */
  strike(file: string): void {
    const name = this.nameOf(file);
    if (name in this.sizes && Reflect.deleteProperty(this.sizes, name)) this.save();
  }

  private note(file: string): void {
    const name = this.nameOf(file);
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || UNLISTED.test(name) || stats.size <= (this.sizes[name] ?? -1)) return;
    this.sizes[name] = stats.size;
    this.hasGrown = true;
  }

  private nameOf(file: string): string {
    return path.relative(this.folder, file).replaceAll(path.sep, '/');
  }

  private save(): void {
    const file = path.join(this.folder, INVENTORY);
    fs.writeFileSync(`${file}.new`, JSON.stringify(this.sizes), { flush: true });
    fs.renameSync(`${file}.new`, file);
    syncPath(this.folder);
    this.hasGrown = false;
  }
}
