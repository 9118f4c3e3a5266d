import { raw, Sql } from 'sql-template-tag';
import type { Prisma } from './generated/client';

export { raw, type Sql };

type Scalar = string | number | boolean | null;
export type SqlValue = Scalar | Date | readonly (string | number)[];

function encode(value: SqlValue | Sql): Scalar | Sql {
  if (typeof value !== 'object' || value === null || value instanceof Sql) return value;
  if (value instanceof Date) return value.toISOString();
  return `{${value.map((each) => `"${String(each).replace(/["\\]/g, '\\$&')}"`).join()}}`;
}

/** The one way to write a statement. Dates and lists become text here, so they mean the same however it is sent. */
export function sql(strings: TemplateStringsArray, ...values: (SqlValue | Sql)[]): Sql {
  return new Sql(strings, values.map(encode));
}

export const ALWAYS = sql`true`;

/** A timestamp from milliseconds since the epoch, which cost less to send in bulk than dates. */
export function timeOf(milliseconds: Sql): Sql {
  return sql`timestamp 'epoch' + (${milliseconds})::float8 * interval '1 ms'`;
}

type NewRow<Table extends Prisma.ModelName> = Exclude<
  Prisma.TypeMap['model'][Table]['operations']['createMany']['args']['data'],
  unknown[]
>;

/** Rows with the same fields as one parameter: the list of their columns, and a query that gives them. */
export function rowsOf<Table extends Prisma.ModelName>(
  table: Table,
  rows: readonly [Partial<NewRow<Table>>, ...Partial<NewRow<Table>>[]],
): { columns: Sql; select: Sql } {
  const given = Object.entries(rows[0]).filter(([, value]) => value !== undefined);
  const columns = raw(given.map(([name]) => `"${name}"`).join());
  const json = JSON.stringify(rows);
  return {
    columns,
    select: sql`SELECT ${columns} FROM json_populate_recordset(NULL::"${raw(table)}", ${json}::json)`,
  };
}

/** Inserts rows with the same fields if `when` holds. A column that they leave out gets its default. */
export function insertRows<Table extends Prisma.ModelName>(
  table: Table,
  [first, ...others]: readonly NewRow<Table>[],
  when: Sql,
  ending = sql``,
): Sql {
  if (!first) return sql`SELECT WHERE false`;
  const { columns, select } = rowsOf(table, [first, ...others]);
  return sql`INSERT INTO "${raw(table)}" AS old (${columns}) ${select} WHERE ${when} ${ending}`;
}
