import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Scratch } from './scratch';

export interface Launched {
  url: string;
  port: number;
  pid: number;
  output(): { stdout: string; stderr: string };
  /** Resolves to the exit code, which is null after SIGKILL. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export class LaunchError extends Error {
  constructor(
    readonly exitCode: number | null,
    readonly stderr: string,
  ) {
    super(`The server exited with ${String(exitCode)}: ${stderr}`);
  }
}

/** Empty counts as unset, and keeps the developer's own environment and `.env` out of the run. */
const UNSET = {
  ACCESS: '',
  APP_URL: '',
  AUTH_SECRET: '',
  GITHUB_ID: '',
  GITHUB_SECRET: '',
  GOOGLE_ID: '',
  GOOGLE_SECRET: '',
  HOST: '',
  MAIL_FROM: '',
  METRICS_PORT: '',
  DRAIN_SECONDS: '',
  SMTP_URL: '',
  NEXTAUTH_URL: '',
  PUSHER_SOCKET_URL: '',
  PUSHER_URL: '',
  REDIS_URL: '',
  TRUSTED_PROXIES: '',
};

export function environmentFor({ dataDir, databaseUrl = '' }: Scratch): NodeJS.ProcessEnv {
  const storage = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  return { ...process.env, ...UNSET, ...storage, PORT: '0', LIMITS: 'off', LOG_LEVEL: 'warn' };
}

/** Starts the built server as a process of its own, on a free port, and waits until it is ready. */
export function launch(
  scratch: Scratch,
  settings: Record<string, string> = {},
  args: string[] = [],
): Promise<Launched> {
  return launchProgram(['dist/parlor.js', ...args], { ...environmentFor(scratch), ...settings });
}

/** Starts any server that prints `ready at URL`. */
export async function launchProgram(args: string[], env: NodeJS.ProcessEnv): Promise<Launched> {
  const child = spawn(process.execPath, args, {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const exited = once(child, 'close').then(() => child.exitCode);

  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      output.stdout += text;
      const address = /ready at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    void exited.then((code) => reject(new LaunchError(code, output.stderr)));
  });

  return {
    url,
    port: Number(new URL(url).port),
    pid: Number(child.pid),
    output: () => output,
    stop(signal = 'SIGTERM'): Promise<number | null> {
      child.kill(signal);
      return exited;
    },
  };
}
