import { useEffect, useRef } from 'react';

/** Browsers limit how often the address may change, and a held key steps faster than that. */
const GAP_MS = 300;

/** Keeps the page's path and query at `address`, with no entry in the history, so that a reload or a link returns there. */
export function useAddress(address: string): void {
  const changedAt = useRef(-Infinity);
  useEffect(() => {
    if (address === location.pathname + location.search) return undefined;
    function change(): void {
      changedAt.current = performance.now();
      history.replaceState(null, '', address);
    }
    const timer = setTimeout(change, Math.max(0, changedAt.current + GAP_MS - performance.now()));
    return (): void => clearTimeout(timer);
  }, [address]);
}
