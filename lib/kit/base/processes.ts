/** Each program runs in a process group of its own, so that whatever it starts ends with it. */
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import fs from 'node:fs';
import { sum } from '../../games/sum';

const IS_WINDOWS = process.platform === 'win32';
const TICKS_A_SECOND = 100;

const running = new Set<number>();

export function killGroup(pid: number | undefined): void {
  if (pid === undefined || !running.delete(pid)) return;
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // Every process of the group has ended already.
  }
}

process.on('exit', () => running.forEach(killGroup));

/** A text goes to the shell, and a list is a program with its arguments. Neither gets the bot's token. */
export function startGroup(command: string | string[], folder?: string): ChildProcessWithoutNullStreams {
  const [file = '', ...words] = [command].flat();
  const child = spawn(file, words, {
    shell: typeof command === 'string',
    cwd: folder,
    detached: !IS_WINDOWS,
    // Python would else hold its answers back until a buffer is full.
    env: { ...process.env, PARLOR_TOKEN: undefined, PYTHONUNBUFFERED: '1' },
  });
  if (child.pid !== undefined) running.add(child.pid);
  return child.once('exit', () => killGroup(child.pid));
}

/** The processor time of a process and all its descendants. Null once it has ended, and anywhere but on Linux. */
export function cpuSecondsOf(pid: number | undefined): number | null {
  try {
    const stat = fs.readFileSync(`/proc/${String(pid)}/stat`, 'utf8');
    const ticks = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 15);
    const children =
      fs.readFileSync(`/proc/${String(pid)}/task/${String(pid)}/children`, 'utf8').match(/\d+/g) ?? [];
    return sum(ticks, Number) / TICKS_A_SECOND + sum(children, (child) => cpuSecondsOf(Number(child)) ?? 0);
  } catch {
    return null;
  }
}
