import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import type { Service } from '../../scripts/services';

/** Stops a private PostgreSQL and each of its processes, as a hung machine would. Returns what wakes them. */
export async function freezePostgres(postgres: Service): Promise<() => void> {
  const client = new pg.Client(postgres.url);
  await client.connect();
  postgres.signal('SIGSTOP');
  const { rows } = await client.query('SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()');
  await client.end();
  // Their parent is stopped and reaps none of them, so each id is still theirs.
  for (const { pid } of rows) process.kill(pid, 'SIGSTOP');
  return () => {
    for (const { pid } of rows) process.kill(pid, 'SIGCONT');
    postgres.signal('SIGCONT');
  };
}

/** A disk in memory that can be filled to its last byte. Null where this user may not mount one, but never in CI. */
export function smallDisk(megabytes: number) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-disk-'));
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'parlor', folder], { stdio: 'pipe' });
  } catch (error) {
    fs.rmdirSync(folder);
    if (process.env.CI) throw error;
    return null;
  }
  const filler = path.join(folder, 'filler');
  return {
    folder,
    fill() {
      const { bavail, bsize } = fs.statfsSync(folder);
      execFileSync('fallocate', ['--length', String(bavail * bsize), filler]);
    },
    free: () => fs.rmSync(filler),
    remove() {
      execFileSync('umount', ['--lazy', folder]);
      fs.rmdirSync(folder);
    },
  };
}
