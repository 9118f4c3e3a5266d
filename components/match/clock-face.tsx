import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import { clockText } from './clock-text';

const TICK_MS = 100;
const LOW_MS = 20_000;

interface Props {
  leftMs: number;
  pausedMs: number;
  isRunning: boolean;
  /** When `leftMs` was true, by `performance.now()`. Null for what the page was rendered with. */
  readAt: number | null;
}

/** Only shows the time. The server keeps it. */
export function ClockFace({ leftMs, pausedMs, isRunning, readAt }: Props): ReactNode {
  const [tick, setTick] = useState({ readAt, elapsed: 0 });
  useEffect(() => {
    if (!isRunning) return undefined;
    const from = readAt ?? performance.now();
    const timer = setInterval(() => setTick({ readAt, elapsed: performance.now() - from }), TICK_MS);
    return (): void => clearInterval(timer);
  }, [isRunning, readAt]);

  const elapsed = isRunning && tick.readAt === readAt ? tick.elapsed : 0;
  const shown = Math.max(0, leftMs - Math.max(0, elapsed - pausedMs));
  const runningLook = shown < LOW_MS ? 'bg-danger text-on-danger' : 'bg-brass text-on-brass';
  return (
    <span
      role="timer"
      className={clsx(
        'min-w-20 rounded-xl px-2.5 py-1 text-center text-2xl font-bold tabular-nums',
        isRunning ? runningLook : 'bg-well text-muted',
      )}
    >
      {clockText(shown)}
    </span>
  );
}
