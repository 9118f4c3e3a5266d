import fs from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { emptyDatabase, emptyStorage, FIRST_BACKUP, inDatabase } from '../support/backups';
import { environmentFor } from '../../scripts/launch';
import type { Scratch } from '../../scripts/scratch';
import { readConfig } from '../../lib/server/platform/config/config';
import { withEngine } from '../../lib/server/platform/storage/database';
import { applyMigrations, migrate, RESTORE_MARK } from '../../lib/server/platform/storage/migrate';
import { inSession } from '../../lib/server/platform/storage/session';
import { backUp } from '../../lib/server/node/backup/back-up';
import { emptyingStatements } from '../../lib/server/node/backup/catalog';
import { dump } from '../../lib/server/node/backup/dump';
import { beginReading } from '../../lib/server/node/backup/read-site';
import { restore } from '../../lib/server/node/backup/restore';

const FILE = fs.readFileSync(FIRST_BACKUP);
const TEXT = gunzipSync(FILE).toString();

const configOf = (scratch: Scratch, settings = {}) => readConfig({ ...environmentFor(scratch), ...settings });
const restoreInto = (scratch: Scratch, bytes: Buffer, settings = {}) =>
  restore(configOf(scratch, settings), Readable.from([bytes]));
async function dumped(session: Parameters<typeof dump>[0]) {
  return text(dump(session, { dataDir: 'none' }, await beginReading(session, expect.fail), []));
}
const edited = (from: string | RegExp, to: string) => gzipSync(TEXT.replace(from, to));

it('refuses a bad file with the cause, and leaves nothing of it', async () => {
  const scratch = await emptyStorage();
  const wrongSum = Buffer.from(FILE);
  wrongSum[wrongSum.length - 6]! ^= 1;
  const cases: [Buffer, RegExp][] = [
    [Buffer.from(TEXT), /not a file that `parlor backup` wrote/],
    [gzipSync('{"some":"thing"}\n'), /not a file/],
    [edited('"version":1', '"version":2'), /newer version of Parlor: it has format 2/],
    [edited('"migrations":[', '"migrations":["29990101_later",'), /newer version.*29990101_later/],
    [FILE.subarray(0, 40), /cut short or damaged: unexpected end/],
    [wrongSum, /damaged: incorrect data check/],
    [edited(/\{"rows".*\n$/, ''), /damaged: it has no end/],
    [edited(/"Ann"/, '"Ann\\u0000"'), /damaged: .*Unicode/],
  ];
  for (const [bytes, cause] of cases) await expect(restoreInto(scratch, bytes)).rejects.toThrow(cause);
  await expect(restoreInto(scratch, FILE, { AUTH_SECRET: 'that of another site' })).rejects.toThrow(
    'AUTH_SECRET is not the secret of the backup',
  );
  expect(await inDatabase(scratch, emptyingStatements)).toEqual([]);

  await expect(backUp(configOf(scratch), FIRST_BACKUP)).rejects.toThrow('exists already');
  const file = path.join(scratch.dataDir, 'site.gz');
  await expect(backUp(configOf(scratch), file)).rejects.toThrow('holds no Parlor site');
  expect(fs.readdirSync(scratch.dataDir).filter((name) => name.startsWith('site'))).toEqual([]);
});

it('gives back every value and sequence, over a restore that was killed, and never over a site', async () => {
  const scratch = await emptyStorage();
  await restoreInto(scratch, FILE);
  const before = await inDatabase(scratch, async (session) => {
    await session.query(`UPDATE "ChatMessage" SET text = $1`, ['[a\nb\r\n\u2028 "\\ \u{1F3B2} NULL']);
    // JSON's null is not SQL's. The kind `reset` was added to its enum by a later migration.
    await session.query(`
      INSERT INTO "Review" VALUES ('null', 'null', now()), ('big', '[12345678901234567890.10]', now());
      UPDATE "Room" SET "removedIds" = ARRAY['a,b', 'NULL', NULL]; UPDATE "Mail" SET kind = 'reset';
      SELECT setval('"ChatMessage_id_seq"', 77); CREATE TABLE notes AS SELECT 1 AS n`);
    return dumped(session);
  });
  await expect(restoreInto(scratch, FILE)).rejects.toThrow('The database is not empty');

  await withEngine(scratch, async ({ pool }) => {
    await inSession(pool, (session) => session.query(`CREATE TABLE ${RESTORE_MARK} ()`));
    await expect(migrate(pool)).rejects.toThrow('was cut short and must be run again');
  });
  expect(await restoreInto(scratch, gzipSync(before))).toContain('no tables of Parlor’s: notes.');
  const after = await inDatabase(scratch, async (session) => {
    await session.query('CREATE TABLE notes AS SELECT 1 AS n');
    return dumped(session);
  });
  expect(after.split('\n').slice(1)).toEqual(before.split('\n').slice(1));
  expect(after).toMatch(/"ChatMessage_id_seq":"77"/);
  expect(after).toContain('"reset"');
});

it('migrates an older backup’s data, and opens no database of a newer version', async () => {
  const scratch = await emptyStorage();
  const older = await inDatabase(scratch, async (session) => {
    await applyMigrations(session, JSON.parse(TEXT.split('\n')[0]!).migrations.slice(0, 2));
    return dumped(session);
  });
  await emptyDatabase(scratch);
  expect(await restoreInto(scratch, gzipSync(older))).toContain('have been migrated');

  await withEngine(scratch, async ({ pool }) => {
    await inSession(pool, async (session) => {
      expect((await session.query('SELECT kind FROM "User"')).rows).toEqual([{ kind: 'computer' }]);
      await session.query(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
        VALUES ('x', 'x', '29990101_later', now())`);
    });
    await expect(migrate(pool)).rejects.toThrow(/^The database is from a newer version.*29990101_later/);
  });
});
