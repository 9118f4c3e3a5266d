import { useEffect, useState } from 'react';

/** Longer than a double tap, and long enough to see what has changed. */
const SETTLE_MS = 700;

/** False for a moment after each change of `news`, so that a tap meant for the screen before is not taken for this one. */
export function useSettled(news: number): boolean {
  const [settled, setSettled] = useState(news);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(news), SETTLE_MS);
    return (): void => clearTimeout(timer);
  }, [news]);
  return settled === news;
}
