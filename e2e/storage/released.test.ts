import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { startPostgres } from '../../scripts/services';
import { inDatabase } from '../support/backups';
import { parlor } from '../support/command';
import {
  copyOf,
  cutInHalf,
  empty,
  harmInTurn,
  openFolder,
  releasedStorage,
  remove,
  scramble,
} from '../support/data-folders';
import { ownStorage } from '../support/own-server';
import { isGuestKnown, playOnReleased, RELEASED } from '../support/released';

async function onPostgres() {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  return ownStorage(postgres.url);
}

it(
  'refuses a released folder that has lost anything, though it has no inventory',
  { timeout: 300_000 },
  async () => {
    const { dataDir } = (await releasedStorage()).scratch;
    const { content, files } = await openFolder(await copyOf(dataDir));
    const opened = await harmInTurn(dataDir, content, [
      [remove, 'auth-secret'],
      [empty, 'auth-secret'],
      [remove, 'database'],
      [empty, 'database'],
      [remove, 'database/PG_VERSION'],
      [remove, 'database/global/pg_control'],
      [scramble, 'database/global/pg_control'],
      [empty, 'database/pg_wal'],
      [empty, 'database/pg_xact/0000'],
      [remove, 'database/base'],
      [cutInHalf, files.Step!],
      [empty, files.User!],
      [remove, files.Rating!],
      [scramble, files.Session!],
      [empty, files.Step_pkey!],
      [empty, files.Mail_id_seq!],
      [empty, files._prisma_migrations!],
      [empty, files.pg_class!],
      [empty, files.pg_constraint!],
    ]);
    expect(opened).toEqual([]);
  },
);

it('restores a released backup into a folder that has lost its database, and plays on', async () => {
  const { scratch, start } = await releasedStorage();
  remove(`${scratch.dataDir}/database`);
  fs.writeFileSync(`${scratch.dataDir}/auth-secret`, 'the secret of some other site');
  expect(await parlor(scratch, 'restore', RELEASED.backup)).toMatch(/^Restored .*\n.*migrated\.\n$/);
  await playOnReleased((await start()).url);
  expect(await parlor(scratch, 'check')).toMatch(/^No fault found/);
});

it('moves a released folder to PostgreSQL, where the site needs no DATA_DIR to stay itself', async () => {
  const { scratch: old } = await releasedStorage();
  const file = `${old.dataDir}/move.jsonl.gz`;
  expect(await parlor(old, 'check')).toBe('No fault found. Matches replayed: 11.\n');
  expect(await parlor(old, 'backup', file)).toMatch(/^Wrote/);
  const { scratch, start } = await onPostgres();
  expect(await parlor(scratch, 'restore', file)).toMatch(/^Restored/);
  empty(scratch.dataDir);
  const server = await start();
  await playOnReleased(server.url);
  expect(await parlor(scratch, 'check')).toBe('No fault found. Matches replayed: 11.\n');
  await server.stop();

  const settings = { AUTH_SECRET: 'a secret that is new' };
  await expect(start(settings)).rejects.toThrow('AUTH_SECRET is not this site’s secret');
  expect(await parlor({ ...scratch, settings }, 'reset-secret')).toMatch(/secret is AUTH_SECRET/);
  await expect(start()).rejects.toThrow('none is set');
  expect(await isGuestKnown((await start(settings)).url)).toBe(false);
});

it('knows which of a released site’s points were won as a guest, and which running matches have guests', async () => {
  const { scratch } = await releasedStorage();
  // No guest sits in its running matches, so one player is made one.
  await inDatabase(scratch, (session) =>
    session.query(
      `UPDATE "User" SET kind = 'guest' WHERE id = (SELECT max("player0Id") FROM "Match" WHERE id = $1)`,
      [RELEASED.live.reversi],
    ),
  );
  const database = await openDatabase(scratch, createLogger('silent'), () => undefined);
  onTestFinished(() => database.close());
  const ratings = await database.db.rating.findMany({ include: { user: true } });
  expect(ratings.some(({ guestPoints }) => guestPoints !== 0)).toBe(true);
  for (const { user, elo, guestPoints } of ratings)
    expect(guestPoints).toBe(user.kind === 'guest' ? elo - 1500 : 0);
  const running = await database.db.match.findMany({
    where: { status: 'playing' },
    include: { player0: true, player1: true },
  });
  expect(running.some(({ guest0, guest1 }) => guest0 || guest1)).toBe(true);
  for (const { guest0, guest1, player0, player1 } of running)
    expect([guest0, guest1]).toEqual([player0.kind === 'guest', player1.kind === 'guest']);
});
