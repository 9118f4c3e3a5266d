import { LRUCache } from 'lru-cache';

/**
 * Holds `most` entries, each for `ttl` ms if that is given, and drops the least recently used. With `max` it would
 * take room for all of them at once, which every full collection of garbage then reads.
 */
export function cacheOf<Value extends object | number | true>(
  most: number,
  ttl?: number,
): LRUCache<string, Value> {
  return new LRUCache({ maxSize: most, sizeCalculation: () => 1, ttl });
}
