import { once } from 'node:events';
import { createServer } from 'node:net';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { expect, it, onTestFinished } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { createScratch } from '../../../../scripts/scratch';
import { PrismaClient } from '../db/generated/client';
import { sql } from '../db/sql';
import { isUnavailable } from './unavailable';

const site = new TestSite();
const thrownBy = (query: PromiseLike<unknown>) =>
  Promise.resolve(query).then(
    () => expect.unreachable(),
    (error) => error,
  );

/** What each way of asking throws at a server that treats its connections so. */
async function errorsAt(config: pg.PoolConfig) {
  const pool = new pg.Pool({ ...config, user: 'nobody', connectionTimeoutMillis: 100, max: 2 });
  const db = new PrismaClient({ adapter: new PrismaPg(pool) });
  const queries = [
    pool.query('SELECT 1'),
    db.user.count(),
    db.$queryRaw`SELECT 1`,
    db.$transaction((tx) => tx.user.count()),
  ];
  return Promise.all(queries.map(thrownBy));
}

it.each([
  ['hangs up', (socket) => socket.resume().end()],
  ['resets', (socket) => socket.resetAndDestroy()],
  ['never answers', (socket) => socket.resume()],
  ['is not there', null],
])('knows a server that %s, through pg and through Prisma', async (_, treat) => {
  const server = createServer(treat ?? undefined).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  if (treat) onTestFinished(() => void server.close());
  else await once(server.close(), 'close');
  expect((await errorsAt({ host: '127.0.0.1', port })).filter((error) => !isUnavailable(error))).toEqual([]);
});

it('knows a Unix socket that is gone', async () => {
  const scratch = await createScratch('');
  onTestFinished(scratch.remove);
  expect((await errorsAt({ host: scratch.dataDir })).filter((error) => !isUnavailable(error))).toEqual([]);
});

it.each([
  ['57P03', true],
  ['53300', true],
  ['23505', false],
  ['08P01', false],
])('judges SQLSTATE %s alike from a prepared statement, a query and a commit', async (code, expected) => {
  await site.db.$executeRawUnsafe(`
    CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE SQLSTATE ''${code}''; END'`);
  await site.db
    .$executeRaw`CREATE CONSTRAINT TRIGGER fail AFTER INSERT ON "Pulse" INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION fail()`;
  onTestFinished(async () => void (await site.db.$executeRaw`DROP TRIGGER fail ON "Pulse"`));
  const data = { id: 2, aliveAt: new Date() };
  const errors = [
    await thrownBy(site.db.$statements.alone(sql`INSERT INTO "Pulse" VALUES (2, now())`)),
    await thrownBy(site.db.pulse.create({ data })),
    await thrownBy(site.db.$transaction((tx) => tx.pulse.create({ data }))),
  ];
  expect(errors.map(isUnavailable)).toEqual([expected, expected, expected]);
});

it('takes no bug for an outage', async () => {
  const closed = await site.db.$transaction(async (tx) => ({ tx }));
  const bugs = [new TypeError('x'), undefined, 'text', await thrownBy(closed.tx.user.count())];
  expect(bugs.filter(isUnavailable)).toEqual([]);
});
