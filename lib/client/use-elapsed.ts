import { useEffect, useState } from 'react';

const TICK_MS = 100;

/** The time since `readAt`, by `performance.now()`. Null is for what the page was rendered with. */
export function useElapsed(readAt: number | null, isRunning: boolean): number {
  const [tick, setTick] = useState({ readAt, elapsed: 0 });
  useEffect(() => {
    if (!isRunning) return undefined;
    const from = readAt ?? performance.now();
    const timer = setInterval(() => setTick({ readAt, elapsed: performance.now() - from }), TICK_MS);
    return (): void => clearInterval(timer);
  }, [isRunning, readAt]);
  return isRunning && tick.readAt === readAt ? tick.elapsed : 0;
}
