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
