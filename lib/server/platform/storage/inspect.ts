import type { Pool } from 'pg';
import { attemptRows, type Report } from './salvage';

interface Relation {
  name: string;
  /** As SQL names it. */
  quoted: string;
  isSequence: boolean;
  /** For each index, the order that makes a query read through it. */
  orders: string[];
}

/** Parlor's tables and sequences, PostgreSQL's catalog, and the tables that hold their long values. */
const RELATIONS = `
  WITH own AS (
    SELECT oid, reltoastrelid, relname FROM pg_class WHERE relkind IN ('r', 'S')
      AND relnamespace IN (quote_ident(current_schema())::regnamespace, 'pg_catalog'::regnamespace))
  SELECT own.relname AS name, c.oid::regclass::text AS quoted, relkind = 'S' AS "isSequence", ARRAY(
    SELECT string_agg(pg_get_indexdef(indexrelid, n, true) || CASE indoption[n - 1] & 1 WHEN 1 THEN ' DESC' ELSE '' END, ',' ORDER BY n)
    FROM pg_index, generate_series(1, indnkeyatts) n WHERE indrelid = c.oid GROUP BY indexrelid) AS orders
  FROM own JOIN pg_class c ON c.oid IN (own.oid, own.reltoastrelid)
  WHERE has_table_privilege(c.oid, 'SELECT') ORDER BY name, quoted`;

async function count(session: Pool, source: string, isByIndex: boolean): Promise<number | Error> {
  await session.query(`SET LOCAL enable_seqscan = ${isByIndex ? 'off' : 'on'}`);
  // No index holds `ctid`, so each row is looked up in the table too.
  const query = `SELECT count(ctid)::float8 AS n FROM (SELECT ctid FROM ${source}) scan`;
  const rows = await attemptRows<{ n: number }>(session, query);
  return rows instanceof Error ? rows : (rows[0]?.n ?? 0);
}

/** A table whose file was cut reads without an error, but its indexes still point to the rows that are gone. */
async function faultOf(session: Pool, { quoted, isSequence, orders }: Relation): Promise<string | null> {
  const rows = await count(session, quoted, false);
  if (rows instanceof Error) return `cannot be read (${rows.message})`;
  if (isSequence && rows === 0) return 'has lost its value';
  for (const order of orders) {
    const indexed = await count(session, `${quoted} ORDER BY ${order}`, true);
    if (indexed instanceof Error) return `has lost rows or part of an index (${indexed.message})`;
    if (indexed !== rows) return `has ${rows} rows, and an index of it ${indexed}`;
  }
  return null;
}

/** Reads every table and index in the session's transaction, and reports each table that is not whole. Returns those. */
export async function inspect(session: Pool, report: Report): Promise<string[]> {
  const { rows: relations } = await session.query<Relation>(RELATIONS);
  const faulty: string[] = [];
  await session.query(
    'SET LOCAL enable_sort = off; SET LOCAL enable_incremental_sort = off; SET LOCAL jit = off',
  );
  for (const relation of relations) {
    const fault = await faultOf(session, relation);
    if (fault === null) continue;
    report(`${relation.name} ${fault}`);
    if (!relation.isSequence) faulty.push(relation.quoted);
  }
  await session.query(
    'SET LOCAL enable_seqscan = on; SET LOCAL enable_sort = on; SET LOCAL enable_incremental_sort = on',
  );
  return faulty;
}
