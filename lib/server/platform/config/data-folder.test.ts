import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { refuseLostDatabase } from './data-folder';

function startWith(names: string[]) {
  const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-'));
  onTestFinished(() => fs.rmSync(dataDir, { recursive: true }));
  for (const name of names) fs.mkdirSync(path.join(dataDir, name));
  return () => refuseLostDatabase(dataDir);
}

it.each([[['lock']], [['database', 'lock']], [['auth-secret']], [['mail', 'database.new']]])(
  'makes no new site beside %j',
  (names) => expect(startWith(names)).toThrow('its database is missing'),
);

it.each([[['.env', 'lost+found']], [['database']], [['database.new', 'lock']]])(
  'makes a new site beside %j',
  (names) => expect(startWith(names)).not.toThrow(),
);
