import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { commit } from './query';
import { ALWAYS, insertRows, sql, type Sql } from './sql';

const site = new TestSite();
const grouped = (statement: Sql) => site.db.$statements.grouped<Record<string, unknown>>(() => statement);
const insert = (key: string) => grouped(sql`INSERT INTO note VALUES (${key}) RETURNING key, xmin::text`);

beforeAll(() => site.db.$executeRaw`CREATE TABLE note (key text PRIMARY KEY)`);

it('commits the statements that wait together in one transaction, and gives each its own rows', async () => {
  const [first, none, typed, second] = await Promise.all([
    insert('a'),
    grouped(sql`DELETE FROM note WHERE key = ${'none'}`),
    grouped(
      sql`SELECT ${7}::int AS n, ${false}::bool AS flag, ${null}::text AS nothing, ${'{"é":1}'}::json AS json`,
    ),
    insert('b'),
  ]);

  expect([none, typed]).toEqual([[], [{ n: 7, flag: false, nothing: null, json: { é: 1 } }]]);
  expect(second).toEqual([{ key: 'b', xmin: first[0]!.xmin }]);
});

it('fails only the statement that is at fault, and runs no other twice', async () => {
  await insert('taken');
  const outcomes = await Promise.allSettled(['left', 'taken', 'right'].map(insert));

  expect(outcomes).toMatchObject([
    { value: [{ key: 'left' }] },
    { reason: { code: '23505' } },
    { value: [{ key: 'right' }] },
  ]);
});

it('keeps its connection after a lost race, also one in a statement that was new to it', async () => {
  const session = () => grouped(sql`SELECT pg_backend_pid()`);
  const add = (key: string) => grouped(sql`INSERT INTO note (key) VALUES (${key})`);
  await add('twice');
  const before = await session();
  await expect(grouped(sql`INSERT INTO note SELECT ${'twice'}`)).rejects.toMatchObject({ code: '23505' });
  await grouped(sql`INSERT INTO note SELECT ${'once'}`);

  expect(await session()).toEqual(before);
});

it('plans by index however small the table is', async () => {
  await site.db.$executeRaw`ANALYZE note`;
  const explain = sql`EXPLAIN SELECT FROM note WHERE key = 'a'`;
  for (const plan of [await grouped(explain), await site.db.$statements.alone(explain)])
    expect(JSON.stringify(plan)).toContain('note_pkey');
});

it('gives values and rows the same meaning in a group, alone and in a transaction', async () => {
  const at = new Date('2027-03-14T01:59:26.535Z');
  const words = ['plain', 'a, "b"', 'back\\slash', '{line\nbreak}', 'NULL', ''];
  const statement = sql`SELECT ${at}::timestamp AS at, ${words}::text[] AS words, ${[0, 1]}::smallint[] AS seats`;
  vi.stubEnv('TZ', 'Asia/Taipei');
  onTestFinished(() => void vi.unstubAllEnvs());

  const row = { at, words, seats: [0, 1] };
  expect(await site.db.$statements.alone(statement)).toEqual([row]);
  expect(await commit(site.db, statement)).toEqual(row);
  expect(await commit(site.db, statement, [async () => undefined])).toEqual(row);
});

it('gives a column that the rows leave out its default', async () => {
  await grouped(insertRows('User', [{ id: 'new', name: 'New', nameKey: 'new', locale: undefined }], ALWAYS));
  expect(await site.db.user.findUnique({ where: { id: 'new' } })).toMatchObject({
    kind: 'guest',
    locale: 'en',
  });
});
