import { useEffect, useEffectEvent } from 'react';

/** Calls `poll` now and every `ms`, and starts over when `key` changes. A null key stops it. */
export function usePoll(key: string | null, ms: number, poll: () => Promise<void>): void {
  const run = useEffectEvent(() => void poll());
  useEffect(() => {
    if (key === null) return undefined;
    const first = setTimeout(() => run());
    const timer = setInterval(() => run(), ms);
    return (): void => {
      clearTimeout(first);
      clearInterval(timer);
    };
  }, [key, ms]);
}
