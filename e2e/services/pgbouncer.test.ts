import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { range } from '../../lib/games/range';
import { readSite } from '../../lib/server/node/backup/read-site';
import { query } from '../../lib/server/platform/db/query';
import { sql } from '../../lib/server/platform/db/sql';
import { isUnavailable } from '../../lib/server/platform/failures/unavailable';
import { withEngine } from '../../lib/server/platform/storage/database';
import { beginChange } from '../../lib/server/platform/storage/schema-lock';
import { inSession } from '../../lib/server/platform/storage/session';
import { launch } from '../../scripts/launch';
import { startPgBouncer, startPostgres, type Service } from '../../scripts/services';
import { playMoves, startMatch } from '../support/api-client';
import { parlor } from '../support/command';
import { throwHand } from '../support/fleets';
import {
  ask,
  configOf,
  newDatabase,
  ODD_SETTINGS,
  open,
  restoreReleased,
  schemasWithTables,
} from '../support/hosted-postgres';
import { playOnReleased } from '../support/released';
import { WIPE_OUT } from '../support/transcripts';

const SESSIONS = 3;
let postgres: Service;
let pooler: Service;
let port: string;

beforeAll(async () => {
  postgres = await startPostgres();
  pooler = await startPgBouncer(postgres, SESSIONS);
  ({ port } = new URL(pooler.url));
});
afterAll(() => Promise.all([pooler.remove(), postgres.remove()]));

/** Runs a statement in each of the pooler's sessions. A lock holds every client until all have one. */
async function inEverySession(direct: string, pooled: string, statement: string) {
  return inSession({ connectionString: direct }, async (gate) => {
    await gate.query('SELECT pg_advisory_lock(1)');
    const answers = range(SESSIONS).map(() =>
      ask(pooled, `SELECT FROM pg_advisory_xact_lock_shared(1); ${statement}`),
    );
    await expect
      .poll(async () => (await gate.query('SELECT FROM pg_locks WHERE NOT granted')).rowCount)
      .toBe(SESSIONS);
    await gate.query('SELECT pg_advisory_unlock(1)');
    await Promise.all(answers);
  });
}

it('restores, plays through a crash, backs up and checks, in a schema, under odd settings and beside another client', async () => {
  const { url, at } = await newDatabase(postgres, ODD_SETTINGS);
  const site = at('schema=Elm+Street', { port });
  const pooled = at('', { port }).databaseUrl!;
  const litter = range(40).map((n) => `PREPARE parlor_${n} AS SELECT 1 / 0`);
  await inEverySession(url, pooled, [...litter, `SET search_path = ''`].join(';'));

  expect(await restoreReleased(site)).toContain('have been migrated');
  const node = await launch(site);
  onTestFinished(async () => void (await node.stop('SIGKILL')));
  await playOnReleased(node.url);
  const tables = await Promise.all(range(5).map(() => startMatch(node.url)));
  const ends = await Promise.all(tables.map((table) => playMoves(table, WIPE_OUT)));
  expect(ends).toMatchObject(tables.map(() => ({ status: 'over', seq: 9 })));
  const [player] = tables[0]!.players;
  const { matches } = await player.ok('GET', `/players/${encodeURIComponent(player.user!.name)}/matches`);
  expect(Math.abs(Date.now() - new Date(matches[0].endedAt).getTime())).toBeLessThan(3_600_000);

  expect(node.output().stderr).toBe('');

  const { players, matchId } = await startMatch(node.url, { game: 'rps', options: { rounds: 1000 } });
  const statuses = new Set<number>();
  const thrown = [0, 0];
  let isOver = false;
  const throwing = (async () => {
    for (let turn = 0; !isOver || thrown[0] !== thrown[1];) {
      const move = { n: thrown[turn], action: throwHand('rock') };
      const { status } = await players[turn]!.send('POST', `/matches/${matchId}/actions`, move);
      statuses.add(status);
      if (status !== 200) await sleep(100);
      else [thrown[turn], turn] = [thrown[turn]! + 1, 1 - turn];
    }
  })();
  await expect.poll(() => thrown[1]).toBeGreaterThan(2);
  await postgres.kill();
  await expect.poll(() => statuses).toContain(503);
  const beforeCrash = thrown[1]!;
  await postgres.start();
  await expect.poll(() => thrown[1]).toBeGreaterThan(beforeCrash + 2);
  isOver = true;
  await throwing;
  expect([...statuses]).toEqual([200, 503]);
  const logged = `SELECT count(*)::int AS n FROM "Elm Street"."Step" WHERE "matchId" = '${matchId}' AND type = 'action'`;
  expect(await ask(url, logged)).toEqual([{ n: 2 * thrown[0]! }]);

  expect(
    await Promise.all([parlor(site, 'backup', path.join(site.dataDir, 'site.gz')), parlor(site, 'check')]),
  ).toEqual([expect.stringMatching(/^Wrote /), expect.stringMatching(/^No fault found/)]);
  expect(await node.stop()).toBe(0);
  expect(await schemasWithTables(url)).toEqual(['Elm Street']);
});

it('gives each kind of transaction Parlor’s settings, and leaves no setting, statement or lock in a session', async () => {
  const { url, at } = await newDatabase(postgres, ODD_SETTINGS);
  const site = at('schema=club&statement_timeout=50000', { port });
  const { db } = await open(site);
  const settings = sql`SELECT concat_ws(' ', current_schema(), current_setting('transaction_isolation'),
    current_setting('idle_in_transaction_session_timeout'), current_setting('statement_timeout'), ${0.1 + 0.2}::float8) AS all`;
  const answers = await Promise.all([
    query(db, settings),
    db.$transaction((tx) => query(tx, settings)),
    db.$statements.alone(settings),
    db.$statements.grouped(() => settings),
  ]);
  expect(answers).toEqual(answers.map(() => [{ all: 'club read committed 10s 50s 0.30000000000000004' }]));

  expect(await ask(url, `SELECT FROM pg_locks WHERE locktype = 'advisory'`)).toEqual([]);
  const isClean = `NOT EXISTS (SELECT FROM pg_prepared_statements) AND NOT EXISTS (SELECT FROM pg_settings
    WHERE name IN ('search_path', 'lock_timeout', 'statement_timeout', 'extra_float_digits') AND setting <> reset_val)`;
  await inEverySession(url, at('', { port }).databaseUrl!, `DO $$ BEGIN ASSERT ${isClean}; END $$`);
});

it('has an upgrade wait for a backup for a limited time, and not at all once that has ended', async () => {
  const site = (await newDatabase(postgres)).at('lock_timeout=300', { port });
  await open(site);
  const said: string[] = [];
  const upgrade = () =>
    withEngine(site, ({ pool }) =>
      inSession(pool, (session) => beginChange(session, (line) => said.push(line))),
    );

  await readSite(configOf(site), expect.fail, async (session) => {
    const [{ pid }] = (await session.query('SELECT pg_backend_pid() AS pid')).rows;
    await expect(upgrade()).rejects.toThrow(
      new RegExp(`^Gave up after waiting 300ms for a backup.* process .*${pid}`),
    );
    expect(said).toEqual([expect.stringMatching(/^Waiting for a backup/)]);
    // A node that has nothing to migrate starts meanwhile.
    await open(site, expect.fail);
  });
  await expect.poll(() => upgrade().then(() => 'locked')).toBe('locked');
});

it('names what the pooler refuses, waits only so long for a session, and takes the pooler’s own errors for an outage', async () => {
  const { at } = await newDatabase(postgres);
  await expect(open(at('options=-c+search_path%3Dclub', { port }))).rejects.toThrow(
    /unsupported startup parameter: options\. .*`schema=NAME`/,
  );

  const hogs = range(SESSIONS).map(() => new pg.Client(at('', { port }).databaseUrl));
  for (const hog of hogs) await (await hog.connect()).query('BEGIN');
  await expect(open(at('connect_timeout=0.3', { port }))).rejects.toThrow(
    'A pooler may have no session free',
  );
  await Promise.all(hogs.map((hog) => hog.end()));

  const { db } = await open(at('', { port }));
  const nap = sql`SELECT FROM pg_sleep(60)`;
  const naps = [query(db, nap), db.$statements.alone(nap)];
  const errors = Promise.all(naps.map((each) => each.catch((error) => error)));
  await expect
    .poll(() => ask(postgres.url, `SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'`))
    .toHaveLength(2);
  await postgres.kill();
  await postgres.start();
  expect((await errors).filter((error) => !isUnavailable(error))).toEqual([]);
  await expect.poll(() => db.user.count()).toBe(1);
});
