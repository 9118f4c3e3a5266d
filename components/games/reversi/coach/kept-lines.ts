/** The address holds a game and one line. The tab remembers the others, so that they outlast a reload. */
import { useEffect, useMemo, useState } from 'react';
import { keep, recall } from '@/lib/client/storage';
import { useSupported } from '@/lib/client/use-supported';
import type { Line } from '@/lib/games/reversi/line';
import { graft, variationsOf, type Cursor } from '@/lib/games/reversi/tree';

const KEY = 'reversi-lines';
const MOST_GAMES = 20;

function keyOf({ size, start, moves }: Line): string {
  return [size, start?.board, start?.toMove, moves].join();
}

function recallAll(): [key: string, variations: string][] {
  const kept = recall('sessionStorage', KEY);
  return Array.isArray(kept) ? (kept as [string, string][]) : [];
}

function keepUnder(key: string, variations: string | undefined): void {
  const others = recallAll().filter(([each]) => each !== key);
  keep('sessionStorage', KEY, variations ? [[key, variations], ...others].slice(0, MOST_GAMES) : others);
}

/** For a game that another page is about to open. */
export function keepLines(game: Line & { variations?: string }): void {
  if (game.variations) keepUnder(keyOf(game), game.variations);
}

/** Gives the game's variations. Once the page has hydrated, it puts those that were kept back in the tree. */
export function useKeptLines(
  game: Line,
  cursor: Cursor,
  setCursor: (cursor: Cursor) => void,
): string | undefined {
  const key = keyOf(game);
  const isInBrowser = useSupported(() => true, false);
  const [isRestored, setIsRestored] = useState(false);
  if (isInBrowser && !isRestored) {
    setIsRestored(true);
    setCursor(graft(cursor, recallAll().find(([each]) => each === key)?.[1]));
  }
  const variations = useMemo(() => variationsOf(cursor.tree, game.moves), [cursor.tree, game.moves]);
  useEffect(() => {
    if (isRestored) keepUnder(key, variations);
  }, [isRestored, key, variations]);
  return variations;
}
