import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { readSite } from '../../lib/server/node/backup/read-site';
import { query } from '../../lib/server/platform/db/query';
import { sql } from '../../lib/server/platform/db/sql';
import { explainDatabase } from '../../lib/server/platform/failures/damaged';
import { withEngine } from '../../lib/server/platform/storage/database';
import { applyMigrations } from '../../lib/server/platform/storage/migrate';
import { SCHEMA_LOCK } from '../../lib/server/platform/storage/schema-lock';
import { inSession } from '../../lib/server/platform/storage/session';
import type { Scratch } from '../../scripts/scratch';
import { startPostgres, type Service } from '../../scripts/services';
import { selfSigned } from '../support/certificate';
import {
  ask,
  configOf,
  newDatabase,
  ODD_SETTINGS,
  open,
  schemasWithTables,
} from '../support/hosted-postgres';
import { RELEASED } from '../support/released';

let postgres: Service;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

/** What a start prints before it exits. */
const refusalOf = (scratch: Scratch) =>
  open(scratch)
    .catch(explainDatabase)
    .then(
      () => expect.unreachable(),
      (error) => `${error.constructor.name}: ${error.message}`,
    );

const newUser = (name: string) => ({ data: { id: name, name, nameKey: name } });

/** The tables that version 0.1.0 made, in `public`, with one player. */
async function plantFirstVersion(connectionString: string) {
  const { migrations } = JSON.parse(gunzipSync(fs.readFileSync(RELEASED.backup)).toString().split('\n')[0]!);
  await inSession({ connectionString }, async (session) => {
    await applyMigrations(session, migrations);
    await session.query(`INSERT INTO "User" (id, name, "nameKey") VALUES ('old', 'Old', 'old')`);
  });
}

it('reads and writes the same values under odd settings, in the schema of a search_path, with statements prepared', async () => {
  const { url, at } = await newDatabase(postgres, { ...ODD_SETTINGS, search_path: 'Club, 1' });
  const { db } = await open(at(''));
  expect(await schemasWithTables(url)).toEqual(['Club, 1']);

  const createdAt = new Date('2027-03-04T01:59:26.535Z');
  await db.user.create({ data: { ...newUser('阿美').data, createdAt } });
  expect(await db.user.findUnique({ where: { id: '阿美' } })).toMatchObject({ createdAt });
  const statement = sql`SELECT name, "createdAt", ${0.1 + 0.2}::float8 AS sum, '{NULL}'::text[] AS list,
    '\\xff'::bytea::text AS bytes, interval '25 h'::text AS span, localtimestamp = now() AT TIME ZONE 'UTC' AS "isUtc",
    current_setting('transaction_isolation') AS isolation, current_setting('synchronous_commit') AS durability,
    current_setting('tcp_keepalives_idle') AS probe, current_setting('lock_timeout') AS patience
    FROM "User" WHERE id = ${'阿美'}`;
  const row = {
    ...{
      name: '阿美',
      createdAt,
      sum: 0.1 + 0.2,
      list: [null],
      bytes: '\\xff',
      span: '25:00:00',
      isUtc: true,
    },
    ...{ isolation: 'read committed', durability: 'local', probe: '10', patience: '20s' },
  };
  expect([await query(db, statement), await db.$statements.alone(statement)]).toEqual([[row], [row]]);
  const prepared = sql`SELECT FROM pg_prepared_statements WHERE statement LIKE '%pg_prepared_statements%'`;
  expect(await db.$statements.alone(prepared)).toHaveLength(1);
  const limits = `SELECT current_setting('lock_timeout') AS patience, count(*)::int AS users FROM "User"`;
  expect(await readSite(configOf(at('')), expect.fail, (session) => session.query(limits))).toMatchObject({
    rows: [{ patience: '1min', users: 2 }],
  });
});

it('finds the site that 0.1.0 put in public under ?schema=, and makes a second beside it only when told to', async () => {
  const { url, at } = await newDatabase(postgres);
  await plantFirstVersion(url);
  await ask(url, 'CREATE SCHEMA club');
  const said = vi.fn();
  const hasOld = async (search: string) =>
    (await (await open(at(search), said)).db.user.count({ where: { id: 'old' } })) === 1;

  // A lock that a backup of 0.1.0 has left in a pooler's session.
  await inSession({ connectionString: url }, async (session) => {
    const [{ pid }] = (
      await session.query(`SELECT pg_backend_pid() AS pid, pg_advisory_lock_shared(${SCHEMA_LOCK})`)
    ).rows;
    expect(await refusalOf(at('schema=club&lock_timeout=100'))).toMatch(
      new RegExp(`process ${pid}\\. .*pg_terminate_backend`),
    );
  });
  expect([await hasOld('schema=club'), await hasOld('schema=club'), await hasOld('')]).toEqual([
    true,
    true,
    true,
  ]);
  expect(said).toHaveBeenCalledWith(
    expect.stringMatching(/in the schema public, where version 0.1.0 put them, and not in club/),
  );
  expect(await schemasWithTables(url)).toEqual(['public']);

  // Without its note the site is not found, and no empty one takes its place.
  await ask(url, 'COMMENT ON TABLE _prisma_migrations IS NULL');
  expect(await refusalOf(at('schema=club'))).toMatch(/^StartError: .*`schema=public`/);
  expect(await hasOld('schema=public')).toBe(true);

  await ask(url, /`(CREATE SCHEMA.*)`/.exec(await refusalOf(at('schema=trial')))![1]!);
  // The first site's lock does not hold up the second's migration.
  await inSession({ connectionString: url }, async (session) => {
    await session.query(`SELECT pg_advisory_lock(${SCHEMA_LOCK})`);
    expect(await hasOld('schema=trial')).toBe(false);
  });
  expect(await schemasWithTables(url)).toEqual(['public', 'trial']);
  expect(await hasOld('options=-c+search_path%3Dclub,public')).toBe(true);
});

it('says in one line which right a role lacks, and starts once it has that', async () => {
  const { url, at } = await newDatabase(postgres);
  await ask(url, 'CREATE ROLE clerk LOGIN; CREATE ROLE stranger LOGIN; CREATE TABLE notes ()');
  const as = (username: string, search = '') => at(search, { username });
  const follow = async (refusal: Promise<string>, cause: string) => {
    expect(await refusal).toMatch(new RegExp(`^StartError: ${cause}[^\\n]*$`));
    await ask(url, /`(.+)`/.exec(await refusal)![1]!);
  };

  await follow(refusalOf(as('clerk')), 'The role clerk may not create tables in the schema public');
  expect(await refusalOf(as('clerk'))).toMatch(
    /^StartError: The schema public has tables that are not Parlor’s/,
  );
  await follow(
    refusalOf(as('clerk', 'schema=parlor')),
    'The schema parlor does not exist, and the role clerk',
  );
  await (await open(as('clerk', 'schema=parlor'))).db.user.create(newUser('new'));

  // A role that may only read and write rows serves, until an upgrade has tables to change.
  await ask(
    url,
    'GRANT USAGE ON SCHEMA parlor TO stranger; GRANT ALL ON ALL TABLES IN SCHEMA parlor TO stranger',
  );
  expect(await (await open(as('stranger', 'schema=parlor'))).db.user.count()).toBe(2);
  await ask(url, 'DELETE FROM parlor._prisma_migrations');
  expect(await refusalOf(as('stranger', 'schema=parlor'))).toMatch(
    /^StartError: The role in DATABASE_URL lacks a right: permission denied for schema parlor\. [^\n]*$/,
  );
});

it('makes no site in an encoding that cannot hold every name', async () => {
  await ask(postgres.url, `CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0`);
  const scratch = {
    ...(await newDatabase(postgres)).at(''),
    databaseUrl: postgres.url.replace(/postgres$/, 'latin'),
  };
  expect(await refusalOf(scratch)).toMatch(/^StartError: The database’s encoding is LATIN1/);
});

it('checks a certificate in full, and says in one line which words let a private one through', async () => {
  const { url, at } = await newDatabase(postgres);
  const warn = vi.spyOn(process, 'emitWarning');
  const reach = (search: string, hostname = 'localhost') =>
    withEngine(at(search, { hostname }), ({ pool }) =>
      inSession(pool, (session) => session.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')),
    ).then(
      ({ rows }) => (rows[0].ssl ? 'encrypted' : 'plain'),
      (error) => error.message,
    );
  expect(await reach('sslmode=require')).toMatch(/does not support SSL.*`sslmode=disable`/);

  const [{ data_directory: folder }] = await ask(url, 'SHOW data_directory');
  const { certFile, keyFile } = selfSigned(folder, 'localhost');
  const { uid, gid } = fs.statSync(folder);
  fs.chownSync(keyFile, uid, gid);
  const rules = ['host postgres all all trust', 'hostssl all all all trust'];
  fs.writeFileSync(path.join(folder, 'pg_hba.conf'), rules.join('\n'));
  for (const [name, value] of Object.entries({ ssl: 'on', ssl_cert_file: certFile, ssl_key_file: keyFile }))
    await ask(postgres.url, `ALTER SYSTEM SET ${name} = '${value}'`);
  await postgres.stop();
  await postgres.start();

  const root = `sslrootcert=${certFile}`;
  const untrusted =
    /^The database at DATABASE_URL cannot be reached: self.signed certificate.*`sslrootcert=FILE`.*`sslmode=no-verify`.*$/;
  for (const mode of ['require', 'prefer', 'verify-ca', 'verify-full', 'require&sslrootcert=system'])
    expect(await reach(`sslmode=${mode}`)).toMatch(untrusted);
  expect(await reach('')).toMatch(/no encryption.*`sslmode=verify-full`/);
  expect(await reach(`sslmode=require&${root}.gone`)).toMatch(/no such file.*`sslrootcert`/);
  expect(await reach(`sslmode=require&${root}`, '127.0.0.1')).toMatch(
    /altnames.*`sslmode=verify-ca&uselibpqcompat=true`/,
  );
  expect(await reach(`sslmode=verify-ca&uselibpqcompat=true&${root}`, '127.0.0.1')).toBe('encrypted');
  expect(await reach('sslmode=no-verify')).toBe('encrypted');
  expect(await (await open(at(`sslmode=require&${root}`, { hostname: 'localhost' }))).db.user.count()).toBe(
    1,
  );
  expect(warn).not.toHaveBeenCalled();
});
