import { bySlice } from './slices';

/** Serialising an entry costs a fraction of making it. */
const ENTRIES_AT_ONCE = 500;

function isLongList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > ENTRIES_AT_ONCE;
}

/** Whether this is a list too long to serialise at once, or an object with one for a field. */
export function isLong(value: unknown): value is object {
  return (
    isLongList(value) ||
    (typeof value === 'object' && value !== null && Object.values(value).some(isLongList))
  );
}

/** `before`, and then the text of `JSON.stringify` for plain data, with its long lists made a slice at a time. */
export async function* jsonPieces(value: unknown, before = ''): AsyncGenerator<string> {
  if (!isLong(value)) {
    yield before + JSON.stringify(value);
  } else if (Array.isArray(value)) {
    let opening = `${before}[`;
    for await (const entries of bySlice(value, (slice) => JSON.stringify(slice), ENTRIES_AT_ONCE)) {
      yield opening + entries.slice(1, -1);
      opening = ',';
    }
    yield ']';
  } else {
    let opening = `${before}{`;
    for (const [name, field] of Object.entries(value)) {
      if (field === undefined) continue;
      yield* jsonPieces(field, `${opening}${JSON.stringify(name)}:`);
      opening = ',';
    }
    yield '}';
  }
}
