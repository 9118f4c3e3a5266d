import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { createScratch, type Scratch } from '../../../../scripts/scratch';
import { createLogger } from '../logging/logger';
import { fingerprintOf } from '../peers/fingerprint';
import { openDatabase, type Database } from './database';
import { generatedSecret, replaceSecret, settleSecret } from './secret';

const [OWN, OTHER] = ['the secret of this site', 'the secret of another site'];
let scratch: Scratch;
let database: Database;

beforeAll(async () => {
  scratch = await createScratch();
  database = await openDatabase(scratch, createLogger('silent'), () => undefined);
});
afterAll(() => database.close().then(scratch.remove));
beforeEach(async () => {
  fs.rmSync(file(), { force: true });
  await database.pool.query(
    'DELETE FROM "Secret"; DELETE FROM "Session"; DELETE FROM "Node"; DELETE FROM "Pulse"',
  );
});

const file = () => path.join(scratch.dataDir, 'auth-secret');
const start = (authSecret?: string, wasSecretCut = false) =>
  settleSecret(database.pool, { ...scratch, authSecret, wasSecretCut });

/** As version 0.1.0 leaves a site: someone has signed in, and no secret is stored. */
async function signInUnderRelease() {
  const { id: userId } = await database.db.user.findFirstOrThrow();
  await database.db.session.create({ data: { id: 'id', secretHash: 'hash', userId } });
}

it('generates one secret for nodes that start together, and takes no other', async () => {
  const [secret, ...others] = await Promise.all([start(), start(), start()]);
  fs.writeFileSync(file(), OTHER);
  expect([...others, await start(), await start(secret)]).toEqual(Array(4).fill(secret));
  await expect(start(OTHER)).rejects.toThrow(/not this site’s secret.*Unset it.*reset-secret/);
  await replaceSecret(database.pool, scratch);
  expect([secret, OTHER]).not.toContain(await start());
});

it('knows AUTH_SECRET without storing it, and changes it only when told to', async () => {
  expect(await start(OWN)).toBe(OWN);
  expect(await generatedSecret(database.pool, scratch)).toBeNull();
  await expect(start(OTHER)).rejects.toThrow('This site has another secret');
  await expect(start()).rejects.toThrow('none is set');
  await replaceSecret(database.pool, { ...scratch, authSecret: OTHER });
  expect(await start(OTHER)).toBe(OTHER);
});

it('adopts a released site’s file, and refuses to go without it', async () => {
  await signInUnderRelease();
  await expect(start()).rejects.toThrow(/is missing.*auth-secret back/);
  fs.writeFileSync(file(), '');
  await expect(start()).rejects.toThrow('is missing');
  fs.writeFileSync(file(), `${OWN}\n`);
  expect(await start()).toBe(OWN);
  fs.rmSync(file());
  expect(await start()).toBe(OWN);
});

it('adopts a released site’s AUTH_SECRET over its file, unless the release read it otherwise', async () => {
  await signInUnderRelease();
  fs.writeFileSync(file(), OTHER);
  await expect(start(`${OWN}$cut`, true)).rejects.toThrow('which version 0.1.0 expanded');
  expect(await start(OWN)).toBe(OWN);
});

it('lets a new site have a $ in its secret', async () => {
  expect([await start(`${OWN}$x`, true), await start(`${OWN}$x`, true)]).toEqual([`${OWN}$x`, `${OWN}$x`]);
});

it('goes by the fingerprint of a released node that served last, and of no earlier one', async () => {
  await database.db.pulse.create({ data: { id: 1, aliveAt: new Date(60_000) } });
  await database.db.node.createMany({
    data: [
      { id: 'earlier', fingerprint: fingerprintOf(OTHER), seenAt: new Date(0) },
      { id: 'last', fingerprint: fingerprintOf(OWN), seenAt: new Date(59_000) },
    ],
  });
  await expect(start(OTHER)).rejects.toThrow('This site has another secret');
  expect(await start(OWN)).toBe(OWN);
});
