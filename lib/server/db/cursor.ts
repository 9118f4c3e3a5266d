/** A cursor is the last row's place in an order by time and id, so it holds even if that row has gone. */
export function cursorAt(time: Date, id: string): string {
  return `${time.getTime()}-${id}`;
}

/** The rows after a cursor, newest first. The first condition lets an index start there. */
export function olderThan(column: string, cursor: string | undefined): object {
  if (cursor === undefined) return {};
  const [ms, id] = cursor.split('-');
  const time = new Date(Number(ms));
  return { [column]: { lte: time }, OR: [{ [column]: { lt: time } }, { id: { lt: id } }] };
}
