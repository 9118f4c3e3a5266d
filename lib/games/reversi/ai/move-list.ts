/**
 * Lists of moves lie one after another in a shared array, so that a search allocates nothing. Each item has a
 * cell in its low byte, and above it the move's promise.
 */

const MOST_PROMISE = 2 ** 23 - 1;

export function ranked(cell: number, promise: number): number {
  return (Math.min(promise, MOST_PROMISE) << 8) | cell;
}

/** Swaps the most promising item into `from`, and gives its cell. Most lists are dropped after one or two. */
export function takeBest(list: Int32Array, from: number, end: number): number {
  let best = list[from]!;
  for (let at = from + 1; at < end; at++) {
    const item = list[at]!;
    if (item > best) {
      list[at] = best;
      best = item;
    }
  }
  list[from] = best;
  return best & 0xff;
}

export function promiseAt(list: Int32Array, at: number): number {
  return list[at]! >> 8;
}
