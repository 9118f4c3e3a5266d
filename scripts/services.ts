/** A private PostgreSQL and a private Redis from the system's packages, for runs that stop and restart them. */
import { execFile, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const run = promisify(execFile);
const POSTGRES_ROOT = '/usr/lib/postgresql';
const LOOPBACK = '127.0.0.1';
const START_ATTEMPTS = 20;
/** Below the ports that the system hands out, so that nothing takes one while its server is down. */
const PORTS = { from: 12_000, count: 18_000 };

export interface Service {
  url: string;
  /** Starts it again, on the same port and data. Resolves once it takes connections. */
  start(): Promise<void>;
  /** Shuts it down cleanly. */
  stop(): Promise<void>;
  /** Ends it as a crash would. */
  kill(): Promise<void>;
  /** Sends its main process a signal, such as SIGSTOP to make it hang. */
  signal(signal: NodeJS.Signals): void;
  /** Ends it and deletes its data. */
  remove(): Promise<void>;
}

export interface Program {
  file: string;
  args: string[];
  options: SpawnOptions & { cwd: string };
  ready: RegExp;
  signals: { stop: NodeJS.Signals; kill: NodeJS.Signals };
}

export async function freePort(): Promise<number> {
  for (;;) {
    const port = PORTS.from + Math.floor(Math.random() * PORTS.count);
    const server = createServer().listen(port, LOOPBACK);
    if (await once(server, 'listening').catch(() => null)) {
      await once(server.close(), 'close');
      return port;
    }
  }
}

/** Resolves to null once the program is ready, or to its output if it ends first. */
function untilReady(child: ChildProcess, ready: RegExp): Promise<string | null> {
  let output = '';
  return new Promise((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output = output.slice(-2000) + chunk.toString();
      if (ready.test(output)) resolve(null);
    };
    child.stdout?.on('data', read);
    child.stderr?.on('data', read);
    child.on('error', (cause) =>
      reject(new Error(`${child.spawnfile} cannot be run. Is it installed?`, { cause })),
    );
    child.on('close', () => resolve(output));
  });
}

export async function startService(
  url: string,
  { file, args, options, ready, signals }: Program,
): Promise<Service> {
  let child: ChildProcess;
  const killNow = (): boolean => child.kill(signals.kill);
  async function start(): Promise<void> {
    // After a crash, PostgreSQL refuses to start until the last of its old processes has gone.
    for (let attempt = 1; ; attempt++) {
      child = spawn(file, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
      const failure = await untilReady(child, ready);
      if (failure === null) return;
      if (attempt === START_ATTEMPTS) throw new Error(`${file} did not start: ${failure}`);
      await sleep(250);
    }
  }
  async function end(signal: NodeJS.Signals): Promise<void> {
    if (child.kill(signal)) await once(child, 'exit');
  }

  await start();
  process.on('exit', killNow);
  return {
    url,
    start,
    stop: () => end(signals.stop),
    kill: () => end(signals.kill),
    signal: (signal) => void child.kill(signal),
    async remove(): Promise<void> {
      process.off('exit', killNow);
      await end(signals.kill);
      fs.rmSync(options.cwd, { recursive: true, force: true });
    },
  };
}

function postgresProgram(name: string): string {
  const versions = fs.existsSync(POSTGRES_ROOT) ? fs.readdirSync(POSTGRES_ROOT).map(Number) : [];
  if (versions.length === 0) throw new Error('PostgreSQL is not installed: apt-get install postgresql');
  return path.join(POSTGRES_ROOT, String(Math.max(...versions)), 'bin', name);
}

/** PostgreSQL refuses to run as root, and then runs as its package's own user. */
async function postgresUser(): Promise<{ uid?: number; gid?: number }> {
  if (process.getuid?.() !== 0) return {};
  const id = async (flag: string): Promise<number> => Number((await run('id', [flag, 'postgres'])).stdout);
  return { uid: await id('-u'), gid: await id('-g') };
}

/** Its `url` is for `createScratch`. Killing it is an immediate shutdown, so the next start recovers from its log. */
export async function startPostgres(environment: Record<string, string> = {}): Promise<Service> {
  const options = {
    env: { ...process.env, ...environment },
    cwd: fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-postgres-')),
    ...(await postgresUser()),
  };
  fs.chownSync(options.cwd, options.uid ?? -1, options.gid ?? -1);
  const setup = ['--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync'];
  await run(postgresProgram('initdb'), ['-D', 'data', ...setup], options);
  const port = await freePort();
  return startService(`postgresql://postgres@${LOOPBACK}:${port}/postgres`, {
    file: postgresProgram('postgres'),
    args: ['-D', 'data', '-h', LOOPBACK, '-p', String(port), '-k', options.cwd],
    options,
    ready: /ready to accept connections/,
    signals: { stop: 'SIGINT', kill: 'SIGQUIT' },
  });
}

/** It saves nothing, so it comes back empty. */
export async function startRedis(settings: string[] = []): Promise<Service> {
  const port = await freePort();
  return startService(`redis://${LOOPBACK}:${port}`, {
    file: 'redis-server',
    args: ['--bind', LOOPBACK, '--port', String(port), '--save', '', ...settings],
    options: { cwd: fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-redis-')) },
    ready: /Ready to accept connections/,
    signals: { stop: 'SIGTERM', kill: 'SIGKILL' },
  });
}

/** In transaction mode, before a private PostgreSQL. It lends its few sessions in turn, so no client keeps one. */
export async function startPgBouncer(postgres: Service, sessions: number): Promise<Service> {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-pgbouncer-'));
  const [port, user] = await Promise.all([freePort(), postgresUser()]);
  const settings = [
    ...['[databases]', `* = host=${LOOPBACK} port=${new URL(postgres.url).port} user=postgres`],
    ...[
      '[pgbouncer]',
      `listen_addr = ${LOOPBACK}`,
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
    ],
    ...[
      'pool_mode = transaction',
      `default_pool_size = ${sessions}`,
      'server_round_robin = 1',
      'server_login_retry = 1',
    ],
  ];
  fs.writeFileSync(path.join(cwd, 'pgbouncer.ini'), settings.join('\n'));
  fs.chownSync(cwd, user.uid ?? -1, user.gid ?? -1);
  return startService(`postgresql://postgres@${LOOPBACK}:${port}/postgres`, {
    file: '/usr/sbin/pgbouncer',
    args: ['pgbouncer.ini'],
    options: { cwd, ...user },
    ready: /process up/,
    signals: { stop: 'SIGTERM', kill: 'SIGKILL' },
  });
}
