import { setTimeout as sleep } from 'node:timers/promises';
import { FORMATS, type Format } from '../../lib/games/reversi/records/write';
import { MAX_FILE_BYTES } from '../../lib/protocol/limits';
import type { Launched } from '../../scripts/launch';
import { percentile } from '../meter';
import { residentBytes } from '../usage';
import { fileOf } from './files';

const ROUNDS = 3;
const MB = 1024 * 1024;

/** The time until the whole reply has come, and the server's most memory meanwhile. */
async function measure(
  { url, pid }: Launched,
  body: Uint8Array<ArrayBuffer>,
): Promise<{ ms: number; bytes: number }> {
  let bytes = 0;
  const watch = setInterval(() => (bytes = Math.max(bytes, residentBytes(pid))), 10);
  const from = performance.now();
  const reply = await fetch(`${url}/api/v1/reversi/import`, { method: 'POST', body });
  await reply.arrayBuffer();
  clearInterval(watch);
  if (!reply.ok) throw new Error(`The import was refused with ${reply.status}`);
  return { ms: performance.now() - from, bytes };
}

/** Each format has a new server, since memory that a process has taken is seldom given back. */
export async function measureImports(
  withServer: <T>(work: (server: Launched) => Promise<T>) => Promise<T>,
): Promise<Partial<Record<Format, object>>> {
  const rows: Partial<Record<Format, object>> = {};
  for (const format of FORMATS) {
    rows[format] = await withServer(async (server) => {
      await measure(server, fileOf(format, 20_000));
      await sleep(500);
      const before = residentBytes(server.pid);
      const row: Record<string, number> = { 'before, MB': Math.round(before / MB) };
      for (const size of [MAX_FILE_BYTES / 10, MAX_FILE_BYTES]) {
        const file = fileOf(format, size);
        const runs = [];
        for (let round = 0; round < ROUNDS; round++) runs.push(await measure(server, file));
        row[`${size / MB} MB, ms`] = Math.round(
          percentile(
            runs.map(({ ms }) => ms),
            0.5,
          ),
        );
        row[`${size / MB} MB, more MB`] = Math.round(
          (Math.max(...runs.map(({ bytes }) => bytes)) - before) / MB,
        );
      }
      return row;
    });
  }
  return rows;
}
