import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { playSound, tune } from '@/lib/client/sound';
import { useElapsed } from '@/lib/client/use-elapsed';
import { DAY_MS, HOUR_MS } from '@/lib/match/durations';
import { clockText } from '../ui/clock-text';

const LOW_MS = 20_000;
const HURRY = tune([988, 988, 988]);

interface Props {
  leftMs: number;
  pausedMs: number;
  /** Of a clock that is full again at each move, only the last third is low. */
  secondsPerMove?: number;
  isRunning: boolean;
  /** Whether low time is also told by a sound, and to a screen reader. */
  warns: boolean;
  /** When `leftMs` was true, by `performance.now()`. Null for what the page was rendered with. */
  readAt: number | null;
}

/** Only shows the time. The server keeps it. */
export function ClockFace({
  leftMs,
  pausedMs,
  secondsPerMove = Infinity,
  isRunning,
  warns,
  readAt,
}: Props): ReactNode {
  const t = useTranslations('match');
  const elapsed = useElapsed(readAt, isRunning);
  const shown = Math.max(0, leftMs - Math.max(0, elapsed - pausedMs));
  const lowMs = Math.min(LOW_MS, Math.floor(secondsPerMove / 3) * 1000);
  const runningLook = shown < lowMs ? 'bg-danger text-on-danger' : 'bg-brass text-on-brass';
  const isWarning = warns && shown < lowMs;
  useEffect(() => {
    if (isWarning) playSound(HURRY);
  }, [isWarning]);

  return (
    <>
      <span
        role="timer"
        className={clsx(
          'min-w-20 rounded-xl px-2.5 py-1 text-center text-2xl font-bold whitespace-nowrap tabular-nums',
          isRunning ? runningLook : 'bg-well text-muted',
        )}
      >
        {shown < DAY_MS
          ? clockText(shown)
          : t('days', { days: Math.floor(shown / DAY_MS), hours: Math.floor((shown % DAY_MS) / HOUR_MS) })}
      </span>
      <span aria-live="assertive" className="sr-only">
        {isWarning && t('lowTime', { seconds: lowMs / 1000 })}
      </span>
    </>
  );
}
