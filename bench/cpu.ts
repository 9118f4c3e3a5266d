import pg from 'pg';
import pidusage from 'pidusage';

/** Milliseconds of CPU by process id. */
export type CpuTimes = Map<number, number>;

export async function cpuTimes(pids: number[]): Promise<CpuTimes> {
  const stats = pids.length === 0 ? {} : await pidusage(pids);
  return new Map(Object.values(stats).map(({ pid, ctime }) => [pid, ctime]));
}

export function cpuBetween(before: CpuTimes, after: CpuTimes): number {
  return [...after].reduce((sum, [pid, time]) => sum + time - (before.get(pid) ?? 0), 0);
}

/** Every process of a PostgreSQL server, which must be on this machine for them to be measured. */
export async function postgresPids(url: string | undefined): Promise<number[]> {
  if (url === undefined) return [];
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query<{ pid: number }>(
    'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
  );
  await client.end();
  return rows.map(({ pid }) => pid);
}
