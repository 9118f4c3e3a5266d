import { sum } from './sum';

/** Chance as an argument: returns a number from 0 up to, but not including, 1. */
export type Random = () => number;

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return item;
}

/** The item with the highest score. Chance decides among equals. */
export function best<T>(items: readonly T[], score: (item: T) => number, random: Random): T {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return pick(
    items.filter((_, index) => scores[index] === top),
    random,
  );
}

/** An item drawn in proportion to its weight. */
export function weighted<T>(items: readonly T[], weight: (item: T) => number, random: Random): T {
  const weights = items.map(weight);
  let left = random() * sum(weights, (each) => each);
  const item = items[weights.findIndex((each) => (left -= each) < 0)];
  if (item === undefined) throw new RangeError('There is nothing to draw from');
  return item;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
