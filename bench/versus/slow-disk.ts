import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { startPostgres } from '../../scripts/services';

/** PostgreSQL's own `commit_delay` would not do: commits that arrive during it share its sync, as on no real disk. */
export async function withSlowDisk<T>(work: (postgres: string) => Promise<T>): Promise<T> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-sync-'));
  const library = path.join(folder, 'slow-sync.so');
  fs.chmodSync(folder, 0o755);
  execFileSync('cc', ['-shared', '-fPIC', '-o', library, 'bench/versus/slow-sync.c']);
  const postgres = await startPostgres({ LD_PRELOAD: library });
  try {
    return await work(postgres.url);
  } finally {
    await postgres.remove();
    fs.rmSync(folder, { recursive: true });
  }
}
