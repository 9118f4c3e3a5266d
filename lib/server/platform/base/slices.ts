/** Work that is too long for the thread that takes moves is cut into slices, which take turns. */
import { setImmediate, setTimeout } from 'node:timers/promises';

/** About a millisecond's work, in rows of a list. */
export const SLICE = 100;

/** Work this short needs no rest after it. */
const BRIEF_MS = 2;
export const LONGEST_REST_MS = 25;

/** Leaves the thread and the database to moves, for about as long as other work has just had them. */
export function restAfter(workedMs: number): Promise<void> {
  return workedMs > BRIEF_MS ? setTimeout(Math.min(workedMs - BRIEF_MS, LONGEST_REST_MS)) : setImmediate();
}

let last: Promise<unknown> = Promise.resolve();

/**
 * Runs a slice after all that wait already, in a turn of the event loop of its own. However many long requests there
 * are, a move then waits for one slice, here and in the database. A slice must not wait for another.
 */
export function inTurn<T>(slice: () => T | Promise<T>): Promise<T> {
  const result = last.then(() => setImmediate()).then(() => slice());
  last = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}

/** What `work` makes of each slice of a list. The first does not wait, so a short list costs nothing more. */
export async function* bySlice<Item, Made>(
  items: readonly Item[],
  work: (slice: Item[]) => Made | Promise<Made>,
  size = SLICE,
): AsyncGenerator<Made> {
  for (let from = 0; from < items.length; from += size) {
    const make = (): Made | Promise<Made> => work(items.slice(from, from + size));
    yield from === 0 ? make() : inTurn(make);
  }
}

export async function mapSlices<Item, Made>(
  items: readonly Item[],
  work: (slice: Item[]) => Made[] | Promise<Made[]>,
  size = SLICE,
): Promise<Made[]> {
  const all: Made[] = [];
  for await (const made of bySlice(items, work, size)) all.push(...made);
  return all;
}
