import type { Pair } from '../games/seat';

const FIRST_REACH = 100;
const REACH_PER_SECOND = 20;

export interface Waiter {
  elo: number;
  waitedMs: number;
}

/** How far from their own rating a player will look. It widens as they wait. */
function reachOf({ waitedMs }: Waiter): number {
  return FIRST_REACH + (REACH_PER_SECOND * waitedMs) / 1000;
}

/** How many players further up the ratings are tried, when the nearest will not do. */
const NEIGHBOURS = 8;

/** Pairs the nearest ratings first. Two meet when either has waited long enough to reach the other. */
export function pairUp<T extends Waiter>(waiters: readonly T[], mayMeet: (a: T, b: T) => boolean): Pair<T>[] {
  const sorted = [...waiters].sort((a, b) => a.elo - b.elo);
  const candidates = sorted
    .flatMap((low, index) =>
      sorted.slice(index + 1, index + 1 + NEIGHBOURS).map((high) => [low, high] as const),
    )
    .filter(
      ([low, high]) => high.elo - low.elo <= Math.max(reachOf(low), reachOf(high)) && mayMeet(low, high),
    )
    .sort(([a, b], [c, d]) => b.elo - a.elo - (d.elo - c.elo));

  const taken = new Set<T>();
  const pairs: Pair<T>[] = [];
  for (const [low, high] of candidates) {
    if (taken.has(low) || taken.has(high)) continue;
    taken.add(low).add(high);
    pairs.push([low, high]);
  }
  return pairs;
}
