/** What processes use, from Linux's /proc. CPU time is in microseconds. */
import fs from 'node:fs';
import pg from 'pg';
import { sum } from '../lib/games/sum';

const TICK_US = 10_000;

/** A process's parent, and its time with that of its threads and of the children that have ended. */
function readStat(pid: number | string): { parent: number; time: number } | null {
  let line: string;
  try {
    line = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return null;
  }
  const fields = line.slice(line.lastIndexOf(')') + 2).split(' ');
  return { parent: Number(fields[1]), time: sum(fields.slice(11, 15), Number) * TICK_US };
}

function childrenOf(pid: number): number[] {
  const all = fs.readdirSync('/proc').map(Number).filter(Number.isInteger);
  return all.filter((each) => readStat(each)?.parent === pid);
}

/** The time of a process and of all its children, living or not. */
export function cpuOf(pid: number): number {
  const own = readStat(pid);
  if (!own)
    throw new Error(`There is no /proc/${pid}: the benchmarks need Linux, and PostgreSQL on this machine.`);
  return own.time + sum(childrenOf(pid), (child) => readStat(child)?.time ?? 0);
}

export function mainThreadCpuOf(pid: number): number {
  return readStat(`${pid}/task/${pid}`)?.time ?? NaN;
}

/** The process of which every other in a PostgreSQL server is a child. */
export async function postmasterOf(url: string): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
  const backend = readStat(Number(rows[0]?.pid));
  await client.end();
  if (!backend) throw new Error('PostgreSQL must run on this machine for its CPU to be read.');
  return backend.parent;
}

export function residentBytes(pid: number): number {
  return Number(/VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) * 1024;
}

/** With that of its children, such as Parlor's renderer. */
export function allResidentBytes(pid: number): number {
  return sum([pid, ...childrenOf(pid)], residentBytes);
}
