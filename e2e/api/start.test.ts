import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, inject, it } from 'vitest';
import { environmentFor } from '../../scripts/launch';
import { Client } from '../support/api-client';
import { parlor } from '../support/command';
import { ownStorage } from '../support/own-server';

const oneLine = (text: string) => ({
  exitCode: 1,
  stderr: expect.stringMatching(new RegExp(`^.*${text}.*\n$`)),
});

it.each([
  ['a bad setting', { PORT: 'eighty' }, 'PORT must be a whole number'],
  ['a taken port', { PORT: new URL(inject('url')).port }, 'Port \\d+ is taken'],
  ['a data folder that is a file', { DATA_DIR: 'package.json' }, 'DATA_DIR cannot be used'],
  [
    'a database that is down',
    { DATABASE_URL: 'postgresql://127.0.0.1:1/none' },
    'DATABASE_URL cannot be reached',
  ],
])('gives a one-line reason for %s', async (_, settings, reason) => {
  const { start } = await ownStorage();
  await expect(start(settings)).rejects.toMatchObject(oneLine(reason));
});

/** The site follows APP_URL, and limits guests by their true address. */
async function expectPublicSettings(site: Client) {
  expect(await site.ok('GET', '/realtime')).toMatchObject({
    host: 'parlor.example.org',
    port: 443,
    tls: true,
  });

  const create = (i: number) =>
    site.send('POST', '/guests', {}, { 'x-forwarded-for': `192.0.${i >> 8}.${i % 256}` });
  const answers = await Promise.all(Array.from({ length: 601 }, (_, i) => create(i)));
  const refused = answers.filter(({ status }) => status !== 201);
  expect(refused).toMatchObject([{ status: 429, body: { code: 'rate-limited' } }]);
  expect(Number(refused[0]!.headers.get('retry-after'))).toBeGreaterThan(0);
}

it('explains a mistyped command, and makes no site in the wrong folder', async () => {
  const { scratch } = await ownStorage('');
  const elsewhere = { ...scratch, dataDir: path.join(scratch.dataDir, 'elsewhere') };
  expect(await parlor(elsewhere, 'bakup', 'file')).toMatch(/^failed: error: unknown command 'bakup'/);
  expect(await parlor(elsewhere, 'restore', '--help')).toMatch(/^Usage: parlor restore/);
  expect(await parlor(elsewhere, 'ban', 'Ann')).toMatch(/^failed: There is no database in .*elsewhere/);
  expect(fs.existsSync(elsewhere.dataDir)).toBe(false);
});

it('follows its settings, keeps a second server out of an embedded database, and stops cleanly', async () => {
  const { start, scratch } = await ownStorage('');
  const server = await start({ APP_URL: 'https://parlor.example.org', LIMITS: 'on' });
  await Promise.all([
    expect(start()).rejects.toMatchObject(oneLine('is in use by another Parlor')),
    expectPublicSettings(new Client(server.url)),
  ]);

  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
  // Windows has neither file modes nor signals.
  if (process.platform === 'win32') return;
  expect(fs.statSync(path.join(scratch.dataDir, 'database')).mode & 0o077).toBe(0);
  expect(await server.stop()).toBe(0);
  expect(server.output().stderr).toBe('');
});

// npm's shell is a POSIX one only outside Windows.
it.skipIf(process.platform === 'win32')('stops when `npm start` is sent SIGTERM', async () => {
  const { scratch } = await ownStorage();
  const npm = spawn('npm', ['start', '--ignore-scripts'], { env: environmentFor(scratch) });
  let printed = '';
  npm.stdout.on('data', (text) => (printed += text));
  await expect.poll(() => printed, { timeout: 60_000 }).toContain('ready at');

  // The pipes close only once the server, which shares them, has exited too.
  npm.kill('SIGTERM');
  await once(npm, 'close');
  await expect(fetch(/ready at (\S+)/.exec(printed)![1]!)).rejects.toThrow();
});
