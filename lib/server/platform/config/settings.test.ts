import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadSettings } from './settings';

function settingsOf(files: Record<string, string>, environment = {}) {
  const [folder, cwd, env] = [fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-')), process.cwd(), process.env];
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  process.chdir(folder);
  process.env = { NODE_ENV: 'production', ...environment };
  onTestFinished(() => {
    process.chdir(cwd);
    process.env = env;
    fs.rmSync(folder, { recursive: true });
  });
  return loadSettings();
}

it('takes values literally, also once Next.js has started', () => {
  const lines = ['AUTH_SECRET="0123456789abcdef$Xyz"', 'DATABASE_URL=postgres://u:pa$$w${O}rd@db/parlor?a=b'];
  expect(settingsOf({ '.env': lines.join('\n') })).toMatchObject({
    authSecret: '0123456789abcdef$Xyz',
    databaseUrl: 'postgres://u:pa$$w${O}rd@db/parlor?a=b',
    wasSecretCut: true,
  });
  createRequire(createRequire(import.meta.url).resolve('next'))('@next/env').loadEnvConfig(process.cwd());
  expect(process.env.AUTH_SECRET).toBe('0123456789abcdef$Xyz');
});

it('loses no setting to what editors leave, and ranks the environment over .env.local over .env', () => {
  const files = {
    '.env':
      '\uFEFFHOST=a\r\n  \n  export PORT = 1 # one\nstray\nLIMITS=off\n  # LIMITS=on\nMETRICS_PORT=1\nDRAIN_SECONDS=1',
    '.env.local': 'METRICS_PORT=2\nDRAIN_SECONDS=2',
  };
  expect(settingsOf(files, { DRAIN_SECONDS: '3', AUTH_SECRET: '0123456789abcdef$Xyz' })).toMatchObject({
    host: 'a',
    port: 1,
    limits: false,
    metrics: { port: 2 },
    drainMs: 3000,
    wasSecretCut: false,
  });
});

it('makes no new site in a folder named after a variable', () => {
  expect(() => settingsOf({ '.env': 'DATA_DIR=$HOME/parlor' })).toThrow('Write the path out');
});
