import type { Care } from './prob-cut';
import { INFINITE } from './score';

export const NO_MOVE = 255;
export const NOT_FOUND = -1;

const BUCKETS = 2 ** 19;
/** An entry is two words of key, one of bounds, and one of era, worth and move. A bucket has two entries. */
const ENTRY = 4;
const BOUNDS = 2;
const ABOUT = 3;
const LAST_ERA = 2 ** 13 - 1;

/** A position has two independent hashes, each a fold of its words through one of these. */
export function mixKey(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x2c1b3c6d);
  return product ^ (product >>> 15);
}

export function mixLock(hash: number, word: number): number {
  const product = Math.imul(hash + word, 0x297a2d39);
  return product ^ (product >>> 17);
}

/** Ranks searches. A stored result can stand in for any search of the same worth or less. */
export function worthOf(depth: number, care: Care): number {
  return 4 * depth + care;
}

/** The transposition table: bounds on the scores of positions that have been searched, and their best moves. */
class TranspositionTable {
  private readonly words = new Int32Array(BUCKETS * 2 * ENTRY);
  private era = 1;

  /** Forgets everything. Entries of an earlier era count as empty, so this seldom has to touch them. */
  clear(): void {
    if (this.era === LAST_ERA) this.words.fill(0);
    this.era = (this.era % LAST_ERA) + 1;
  }

  find(key: number, lock: number): number {
    const first = (key & (BUCKETS - 1)) * 2 * ENTRY;
    if (this.holds(first, key, lock)) return first;
    return this.holds(first + ENTRY, key, lock) ? first + ENTRY : NOT_FOUND;
  }

  /** A bound that says on which side of `alpha` a search of this worth would land, or else `INFINITE`. */
  bound(entry: number, worth: number, alpha: number): number {
    if (this.worth(entry) < worth) return INFINITE;
    if (this.lower(entry) > alpha) return this.lower(entry);
    return this.upper(entry) <= alpha ? this.upper(entry) : INFINITE;
  }

  move(entry: number): number {
    return this.words[entry + ABOUT]! & 0xff;
  }

  /** Records what a search between `alpha` and `beta` came to, unless a better search is on record. */
  store(
    key: number,
    lock: number,
    worth: number,
    alpha: number,
    beta: number,
    score: number,
    move: number,
  ): void {
    let lower = score > alpha ? score : -INFINITE;
    let upper = score < beta ? score : INFINITE;
    let entry = this.find(key, lock);
    if (entry === NOT_FOUND) {
      const first = (key & (BUCKETS - 1)) * 2 * ENTRY;
      entry = this.worth(first) <= this.worth(first + ENTRY) ? first : first + ENTRY;
    } else {
      if (this.worth(entry) > worth) return;
      // When every move falls short, none of them is known to be the best.
      if (score <= alpha) move = this.move(entry);
      if (this.worth(entry) === worth && this.lower(entry) <= upper && this.upper(entry) >= lower) {
        lower = Math.max(lower, this.lower(entry));
        upper = Math.min(upper, this.upper(entry));
      }
    }
    const { words } = this;
    words[entry] = key;
    words[entry + 1] = lock;
    words[entry + BOUNDS] = (lower << 16) | (upper & 0xffff);
    words[entry + ABOUT] = (this.era << 18) | (worth << 8) | move;
  }

  private lower(entry: number): number {
    return this.words[entry + BOUNDS]! >> 16;
  }

  private upper(entry: number): number {
    return (this.words[entry + BOUNDS]! << 16) >> 16;
  }

  /** Negative for an empty entry. */
  private worth(entry: number): number {
    const about = this.words[entry + ABOUT]!;
    return about >> 18 === this.era ? (about >> 8) & 0x3ff : -1;
  }

  private holds(entry: number, key: number, lock: number): boolean {
    const { words } = this;
    return words[entry] === key && words[entry + 1] === lock && words[entry + ABOUT]! >> 18 === this.era;
  }
}

/** A thread runs one search at a time, so they all use this one. Its 16 MB take no memory until they are written. */
export const table = new TranspositionTable();
