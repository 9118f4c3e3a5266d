import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createScratch } from '../../../../scripts/scratch';
import { databaseFolder } from '../config/data-folder';
import { createLogger } from '../logging/logger';
import { openDatabase } from '../storage/database';
import { isUnavailable } from '../failures/unavailable';

it('acknowledges nothing after a PANIC, and recovers all that came before once it can start again', async () => {
  const scratch = await createScratch('');
  const lines: string[] = [];
  const log = createLogger('warn', { write: (line) => lines.push(line) });
  const { db, isUp, close } = await openDatabase(scratch, log, () => undefined);
  onTestFinished(() => close().then(scratch.remove));
  const write = (id: number) => db.$executeRaw`INSERT INTO "Pulse" VALUES (${id}, now())`;
  await write(11);

  // A checkpoint panics when it cannot write this file, as on a full disk.
  const obstacle = path.join(databaseFolder(scratch.dataDir), 'pg_logical', 'replorigin_checkpoint.tmp');
  fs.mkdirSync(obstacle);
  await expect(db.$executeRaw`CHECKPOINT`).rejects.toSatisfy(isUnavailable);
  await expect(write(12)).rejects.toSatisfy(isUnavailable);
  await expect.poll(() => lines.join()).toContain('still unavailable');

  fs.rmdirSync(obstacle);
  await expect.poll(isUp).toBe(true);
  await write(13);
  expect(await db.pulse.findMany({ where: { id: { gt: 10 } }, orderBy: { id: 'asc' } })).toMatchObject([
    { id: 11 },
    { id: 13 },
  ]);
});
