import { useEffect, useState } from 'react';

const TICK_MS = 250;

/** It outlives the page, because Back shows a page with the time at which it was first rendered. */
let latest = { renderedAt: 0, aheadMs: 0 };

/** The server's time, counted on from when it rendered a page. */
export function useServerTime(renderedAt: number, isRunning: boolean): number {
  const [time, setTime] = useState(renderedAt);
  useEffect(() => {
    if (renderedAt > latest.renderedAt) latest = { renderedAt, aheadMs: renderedAt - Date.now() };
    if (!isRunning) return undefined;
    const tick = (): void => setTime(Date.now() + latest.aheadMs);
    tick();
    const timer = setInterval(tick, TICK_MS);
    return (): void => clearInterval(timer);
  }, [renderedAt, isRunning]);
  return time;
}
