import fs from 'node:fs';
import path from 'node:path';
import { CHECKSUMS, findLosses, INVENTORY, readInventory, VERSION_FILE } from './inventory';

/** That of the PostgreSQL in the pinned PGlite. */
const VERSION = '19\n';

/** PostgreSQL needs these, and they are often empty. */
const DIRECTORIES = [
  ...['pg_commit_ts', 'pg_dynshmem', 'pg_logical/mappings', 'pg_logical/snapshots', 'pg_notify'],
  ...['pg_replslot', 'pg_serial', 'pg_snapshots', 'pg_stat', 'pg_stat_tmp', 'pg_subtrans', 'pg_tblspc'],
  ...['pg_twophase', 'pg_wal/archive_status', 'pg_wal/summaries'],
];

/** Many tools leave out what is empty when they copy a folder. This puts it back. */
export function restoreEmpties(folder: string): void {
  for (const name of DIRECTORIES) fs.mkdirSync(path.join(folder, name), { recursive: true });
  for (const name of Object.keys(readInventory(folder) ?? {})) {
    const file = path.join(folder, name);
    if (fs.existsSync(file)) continue;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, '');
  }
}

/** Lets a copy open with whatever it still holds, and returns what it has lost. Never for a site's own folder. */
export function mendCopy(copy: string): string[] {
  const losses = findLosses(copy);
  if (losses.length === 0) return losses;
  restoreEmpties(copy);
  for (const name of [INVENTORY, CHECKSUMS]) fs.rmSync(path.join(copy, name), { force: true });
  for (const folder of [copy, path.join(copy, 'base', '5')].filter((each) => fs.existsSync(each)))
    fs.writeFileSync(path.join(folder, VERSION_FILE), VERSION);
  fs.writeFileSync(
    path.join(copy, 'postgresql.auto.conf'),
    'ignore_invalid_pages = on\nignore_system_indexes = on\n',
  );
  return losses;
}
