import { readEntry, readHeading, type Heading } from '../../../games/reversi/puzzles/entry';
import entries from '../../../games/reversi/puzzles/list.json' with { type: 'json' };
import type { ListedPuzzle } from '../../../games/reversi/puzzles/puzzle';

export const HEADINGS: readonly Heading[] = entries.map(readHeading);

const ENTRIES_BY_ID = new Map(HEADINGS.map(({ id }, index) => [id, entries[index]]));

export function findListed(id: string): ListedPuzzle | null {
  const entry = ENTRIES_BY_ID.get(id);
  return entry === undefined ? null : readEntry(entry);
}

export function listedPuzzle(id: string): ListedPuzzle {
  const puzzle = findListed(id);
  if (!puzzle) throw new RangeError(`The list has no puzzle ${id}`);
  return puzzle;
}
