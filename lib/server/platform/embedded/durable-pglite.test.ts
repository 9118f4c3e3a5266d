import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createScratch } from '../../../../scripts/scratch';
import { openDurablePglite } from './durable-pglite';

it('opens after a first start that was cut short, and syncs every commit to the disk', async () => {
  const scratch = await createScratch('');
  const folder = path.join(scratch.dataDir, 'database');
  fs.mkdirSync(`${folder}.new`);
  fs.writeFileSync(path.join(`${folder}.new`, 'PG_VERSION'), 'half written');

  const database = await openDurablePglite(folder);
  onTestFinished(() => database.close().then(() => scratch.remove()));
  await database.exec('CREATE TABLE t (n int)');

  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let n = 1; n <= 5; n++) {
    await database.query('INSERT INTO t VALUES ($1)', [n]);
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(n);
  }
});
