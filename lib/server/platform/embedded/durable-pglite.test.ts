import fs from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createScratch } from '../../../../scripts/scratch';
import { databaseFolder } from '../config/data-folder';
import { durableOptions, openPglite } from './durable-pglite';
import { findLosses } from './inventory';

it('syncs every commit to the disk, and takes no file that it drops or shortens for lost', async () => {
  const scratch = await createScratch('');
  const folder = databaseFolder(scratch.dataDir);
  const database = await openPglite(durableOptions(folder));
  onTestFinished(() => database.close().then(() => scratch.remove()));
  await database.exec('CREATE TABLE t (n int)');

  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let n = 1; n <= 5; n++) {
    await database.query('INSERT INTO t VALUES ($1)', [n]);
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(n);
  }

  for (const statement of [
    'CHECKPOINT',
    'DELETE FROM t',
    'VACUUM t',
    'CHECKPOINT',
    'DROP TABLE t',
    'CHECKPOINT',
  ]) {
    await database.exec(statement);
    expect(findLosses(folder), statement).toEqual([]);
  }
});
