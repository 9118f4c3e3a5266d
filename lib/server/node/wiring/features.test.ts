import { expect, it } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import type { Duties } from '../../platform/duties/duties';

const site = new TestSite();

it('has one part declare the erasure and export of each table that refers to a user', async () => {
  const { duties } = await site.node();
  const tables = await query<{ name: string }>(
    site.db,
    sql`SELECT DISTINCT relname::text AS name FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
      WHERE confrelid = '"User"'::regclass`,
  );
  const declared = duties.flatMap(({ userData = {} }) => Object.keys(userData));
  expect(declared.sort()).toEqual(tables.map(({ name }) => name).sort());
});

it('collects the duties of every part that has any', async () => {
  const node = await site.node();
  const parts = Object.values(node).filter(
    (part) => part instanceof Object && ('jobs' in part || 'userData' in part),
  );
  expect(parts.length).toBeGreaterThan(10);
  expect(parts.filter((part) => !node.duties.includes(part as Duties))).toEqual([]);
});
