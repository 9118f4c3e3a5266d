import { PAGE_SIZE } from '../../../protocol/limits';

/** One row more than a page tells whether another follows. */
export const PAGE_AND_ONE = PAGE_SIZE + 1;

/** Cuts such rows down to a page, with the cursor at its last row unless it is the last page. */
export function pageOf<Row>(rows: readonly Row[], cursorOf: (last: Row) => string): [Row[], string | null] {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined;
  return [rows.slice(0, PAGE_SIZE), last === undefined ? null : cursorOf(last)];
}

/** A cursor is the last row's place in an order by time and id, so it holds even if that row has gone. */
export function cursorAt(time: Date, id: string): string {
  return `${time.getTime()}-${id}`;
}

/** The first condition lets an index start at the cursor. */
function beyond(way: 'lt' | 'gt', column: string, cursor: string | undefined, idColumn = 'id'): object {
  if (cursor === undefined) return {};
  const [ms, id] = cursor.split('-');
  const time = new Date(Number(ms));
  return {
    [column]: { [`${way}e`]: time },
    OR: [{ [column]: { [way]: time } }, { [idColumn]: { [way]: id } }],
  };
}

/** The rows after a cursor, newest first. */
export const olderThan = (column: string, cursor: string | undefined, idColumn?: string): object =>
  beyond('lt', column, cursor, idColumn);

/** The rows after a cursor, oldest first. */
export const newerThan = (column: string, cursor: string | undefined): object => beyond('gt', column, cursor);

export const EXPORTED_AT_ONCE = 100;

/** Every entry of a list, of which `pageAt` gives the entries at a cursor and the next cursor. */
export async function* allPages<Entry>(
  pageAt: (
    cursor: string | undefined,
  ) => Promise<[Entry[] | AsyncIterable<Entry>, string | null | undefined]>,
): AsyncGenerator<Entry> {
  let cursor: string | undefined;
  do {
    const [entries, next] = await pageAt(cursor);
    yield* entries;
    cursor = next ?? undefined;
  } while (cursor !== undefined);
}
