import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { createScratch } from '../../scripts/scratch';
import { freePort } from '../../scripts/services';
import { adapted, blockOf } from '../support/manual';

it('has a unit that systemd accepts, whose command serves and whose signal stops it cleanly', async () => {
  const { dataDir: folder, remove } = await createScratch('');
  onTestFinished(remove);
  // The folder as npm leaves it, with a database so that the start is quick.
  const port = await freePort();
  fs.mkdirSync(`${folder}/node_modules/.bin`, { recursive: true });
  fs.symlinkSync(path.resolve('dist/parlor.js'), `${folder}/node_modules/.bin/parlor`);
  fs.mkdirSync(`${folder}/data`);
  fs.renameSync(`${folder}/database`, `${folder}/data/database`);
  fs.writeFileSync(`${folder}/.env`, `${blockOf('server', 'dotenv')}PORT=${port}\n`);
  const unit = adapted(blockOf('server', 'systemd'), { '/srv/parlor': folder });
  fs.writeFileSync(`${folder}/parlor.service`, unit);

  // It only warns of a line that it cannot read.
  const verified = spawnSync('systemd-analyze', ['verify', `${folder}/parlor.service`], { encoding: 'utf8' });
  expect(verified.error, 'systemd-analyze cannot be run. Is systemd installed?').toBeUndefined();
  expect([verified.status, verified.stderr.split('\n').filter((line) => line.includes('parlor'))]).toEqual([
    0,
    [],
  ]);

  const setting = (name: string) => new RegExp(`^${name}=(.*)$`, 'm').exec(unit)![1]!;
  const service = spawn(setting('ExecStart'), {
    cwd: setting('WorkingDirectory'),
    env: { PATH: path.dirname(process.execPath) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(service, 'exit');
  onTestFinished(async () => void (await Promise.all([service.kill('SIGKILL'), exited])));
  let output = '';
  service.stdout.on('data', (chunk) => (output += chunk));
  await expect.poll(() => output, { timeout: 90_000 }).toContain('ready at');
  const socket = new WebSocket(`ws://127.0.0.1:${port}/app/parlor`);
  await once(socket, 'message');

  service.kill(setting('KillSignal') as NodeJS.Signals);
  expect((await once(socket, 'close'))[0]).toBe(4200);
  expect(await exited).toEqual([0, null]);
});
