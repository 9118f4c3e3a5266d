import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import which from 'which';

const rhino = which.sync('gtp-rhino', { path: `${process.env.PATH}:/usr/games`, nothrow: true });

/** Debian's `grhino` package has it. Under CI its tests run, and so fail, without it. */
export const lacksRhino = rhino === null && !process.env.CI;
export const RHINO = `gtp:${rhino ?? 'gtp-rhino'} --level 1 --book 0`;

/** A player for the kit, from e2e/support/stand-in.mjs. */
export const standIn = (protocol: string, ...words: string[]) =>
  `${protocol}:"${process.execPath}" "${path.resolve('e2e/support/stand-in.mjs')}" ${protocol} ${words.join(' ')}`;

export function ownFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-kit-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

export const readLines = (file: string) =>
  fs
    .readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Runs the kit. `out` and `err` grow as it prints. */
export function startKit(words: string[], env: object = {}, file = 'dist/parlor-bot.mjs') {
  const child = spawn(process.execPath, [file, ...words], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  const printed = { out: '', err: '' };
  child.stdout.on('data', (chunk) => (printed.out += chunk));
  child.stderr.on('data', (chunk) => (printed.err += chunk));
  return { child, printed, ended: once(child, 'close').then(([code]) => ({ code, ...printed })) };
}

export const kit = (...words: string[]) => startKit(words).ended;
