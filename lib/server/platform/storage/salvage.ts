/** Reading a database that may be damaged, inside one transaction that its errors must not end. */
import pg from 'pg';
import { range } from '../../../games/range';
import { isDamage } from '../failures/damaged';

/** Hears of something that is wrong, as a clause with no full stop. */
export type Report = (finding: string) => void;

/** The result of `work`, or else the error that says what is damaged. */
async function unlessDamaged<T>(
  session: pg.Pool,
  work: (client: pg.PoolClient) => Promise<T>,
): Promise<T | Error> {
  // The pool's own `query` would drop the connection after an error.
  const client = await session.connect();
  const ignore = (): void => undefined;
  client.on('error', ignore);
  try {
    await client.query('SAVEPOINT attempt');
    const result = await work(client).catch(async (error: unknown) => {
      if (!isDamage(error)) throw error;
      await client.query('ROLLBACK TO attempt');
      return error as Error;
    });
    await client.query('RELEASE attempt');
    return result;
  } finally {
    client.off('error', ignore).release();
  }
}

/** The result of `work`, or undefined once it is reported that `what` cannot be read. */
export async function attempt<T>(
  session: pg.Pool,
  what: string,
  report: Report,
  work: (client: pg.PoolClient) => Promise<T>,
): Promise<T | undefined> {
  const result = await unlessDamaged(session, work);
  if (!(result instanceof Error)) return result;
  report(`${what} cannot be read (${result.message})`);
  return undefined;
}

export function attemptRows<Row extends object>(session: pg.Pool, query: string): Promise<Row[] | Error> {
  return unlessDamaged(session, async (client) => (await client.query<Row>(query)).rows);
}

/** Reads the rows for some items. Around damage it halves them, until `lose` can be told of each that cannot be read. */
export async function* readAround<Item, Row extends object>(
  session: pg.Pool,
  items: Item[],
  queryFor: (items: Item[]) => string,
  lose: (item: Item, error: Error) => void,
): AsyncGenerator<Row[]> {
  const rows = await attemptRows<Row>(session, queryFor(items));
  if (!(rows instanceof Error)) {
    yield rows;
  } else if (items.length === 1) {
    lose(items[0] as Item, rows);
  } else {
    const middle = items.length >> 1;
    for (const half of [items.slice(0, middle), items.slice(middle)])
      yield* readAround<Item, Row>(session, half, queryFor, lose);
  }
}

/** Of 8 KB each. */
const PAGES_A_READ = 32;

/** Every row of a table that can be read, a few pages at a time. `report` gets one line if any page cannot. */
export async function* readTable<Row extends object>(
  session: pg.Pool,
  name: string,
  selection: string,
  report: Report,
): AsyncGenerator<Row[]> {
  const table = pg.escapeIdentifier(name);
  // A scan of the whole table would fail on any bad page. The lock keeps its rows where they are.
  await session.query(`SET LOCAL enable_seqscan = off; LOCK ${table} IN ACCESS SHARE MODE`);
  const { rows } = await session.query<{ pages: number }>(
    `SELECT (pg_relation_size($1) / current_setting('block_size')::int)::int AS pages`,
    [table],
  );
  const pages = rows[0]?.pages ?? 0;
  const queryFor = (some: number[]): string =>
    `SELECT ${selection} FROM ${table} WHERE ctid >= '(${some[0] ?? 0},0)' AND ctid < '(${(some.at(-1) ?? 0) + 1},0)'`;
  let lost = 0;
  for (let from = 0; from < pages; from += PAGES_A_READ) {
    const some = range(Math.min(PAGES_A_READ, pages - from)).map((index) => from + index);
    yield* readAround<number, Row>(session, some, queryFor, () => lost++);
  }
  if (lost > 0) report(`${name} has lost the rows on ${lost} of its ${pages} pages`);
}
