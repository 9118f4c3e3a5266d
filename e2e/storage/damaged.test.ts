import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { environmentFor } from '../../scripts/launch';
import type { Scratch } from '../../scripts/scratch';
import { Client } from '../support/api-client';
import { inDatabase } from '../support/backups';
import { parlor } from '../support/command';
import { cutInHalf, openFolder, releasedStorage, remove } from '../support/data-folders';
import { ownStorage } from '../support/own-server';
import { isGuestKnown, RELEASED } from '../support/released';

async function upgraded() {
  const storage = await releasedStorage();
  const { content, files } = await openFolder(storage.scratch.dataDir);
  const at = (name: string) => path.join(storage.scratch.dataDir, name);
  return { ...storage, content, at, fileOf: (table: string) => at(files[table]!) };
}

it('saves all of a site that has lost only a file of the database’s own', async () => {
  const { scratch, content, at, fileOf } = await upgraded();
  for (const file of [at('database/PG_VERSION'), at('database/postgresql.conf'), fileOf('Step_pkey')])
    remove(file);
  expect(await parlor(scratch, 'backup', at('site.gz'))).toMatch(
    /^failed: The database is damaged.*\nPG_VERSION is missing/,
  );
  remove(at('database'));
  expect(await parlor(scratch, 'restore', at('site.gz'))).toContain('The site was damaged');
  expect((await openFolder(scratch.dataDir)).content).toEqual(content);
});

it('saves what is left of a running site, around a cut file and a bad page, and restores that', async () => {
  const { scratch, start, at, fileOf } = await upgraded();
  await start();
  cutInHalf(fileOf('Step'));
  // Nothing has read this table, so the server has no sound copy of its page in memory.
  fs.writeFileSync(fileOf('ClassicPlayer'), 'damage'.repeat(50), { flag: 'r+' });
  const said = await parlor(scratch, 'backup', at('site.gz'));
  expect(said).toMatch(/^failed: The database is damaged/);
  expect(said).toMatch(/^Step has lost rows/m);
  expect(said).toMatch(/^ClassicPlayer has lost the rows on 1 of its 1 pages/m);
  expect(await parlor(scratch, 'check')).toMatch(/^failed: [^]*^Match \w+: its log lacks step 0/m);

  const rest = await ownStorage('');
  expect(await parlor(rest.scratch, 'restore', at('site.gz'))).toMatch(/what they referred to was lost: 1\./);
  const { url } = await rest.start();
  expect(await isGuestKnown(url)).toBe(true);
  expect((await new Client(url).match(RELEASED.finished.reversi)).status).toBe('over');
});

it('opens after a kill that follows dropped, shortened and rewritten tables, and still knows of a loss', async () => {
  const { scratch, start, at } = await upgraded();
  await inDatabase(scratch, async (session) => {
    await session.query(
      `CREATE TABLE a AS SELECT generate_series(1, 9999); CREATE TABLE b AS TABLE a; CHECKPOINT`,
    );
    for (const statement of [
      'DROP TABLE a',
      'DELETE FROM b',
      'VACUUM b',
      'VACUUM FULL "Step"',
      'SELECT pg_switch_wal()',
    ])
      await session.query(statement);
    await session.query(`UPDATE "Tournament" SET name = 'Renamed'`);
    // Nothing else runs, so this copy is what a kill would leave.
    fs.cpSync(at('database'), at('killed'), { recursive: true });
  });
  remove(at('database'));
  fs.renameSync(at('killed'), at('database'));

  const log = at('database/pg_wal');
  for (const name of fs.readdirSync(log).filter((each) => /^0/.test(each))) {
    fs.renameSync(path.join(log, name), at('aside'));
    await expect(openFolder(scratch.dataDir)).rejects.toThrow(`pg_wal/${name} is missing`);
    fs.renameSync(at('aside'), path.join(log, name));
  }
  const site = new Client((await start()).url);
  expect((await site.ok('GET', `/tournaments/${RELEASED.tournament}`)).tournament.name).toBe('Renamed');
});

/** Ends a backup once it has its draft and the server has made its copy. */
async function interruptBackup(scratch: Scratch, signal: NodeJS.Signals) {
  const command = ['dist/parlor.js', 'backup', path.join(scratch.dataDir, 'site.gz')];
  const backup = spawn(process.execPath, command, { env: environmentFor(scratch) });
  const lastCopied = path.join(scratch.dataDir, 'backup/snapshot/database/pg_wal/summaries');
  await expect.poll(() => fs.existsSync(lastCopied), { interval: 2 }).toBe(true);
  backup.kill(signal);
  await once(backup, 'exit');
}

it('clears what an interrupted or killed backup leaves', async () => {
  const { scratch, start, at } = await upgraded();
  const left = () => [
    ...fs.readdirSync(at('.')).filter((name) => name.startsWith('site')),
    ...fs.readdirSync(at('backup')).filter((name) => name !== 'lock'),
  ];
  const server = await start();
  await interruptBackup(scratch, 'SIGTERM');
  expect(left()).toEqual([]);

  await interruptBackup(scratch, 'SIGKILL');
  expect(left()).toEqual([expect.stringMatching(/\.partial$/), 'snapshot']);
  await server.stop();
  await start();
  await expect.poll(left).toHaveLength(1);
  expect(await parlor(scratch, 'backup', at('next.gz'))).toMatch(/^Wrote/);
  expect(left()).toEqual([]);
});

it('starts after a first start that was cut short', async () => {
  const { scratch, start } = await ownStorage('');
  fs.mkdirSync(path.join(scratch.dataDir, 'database.new'));
  for (const name of ['lock', 'database.new/PG_VERSION'])
    fs.writeFileSync(path.join(scratch.dataDir, name), '');
  expect((await new Client((await start()).url).guest()).user).toMatchObject({ kind: 'guest' });
});
