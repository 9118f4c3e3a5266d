import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useServerTime } from '@/lib/client/use-server-time';
import { HOUR_MS, MINUTE_MS } from '@/lib/match/durations';
import type { Tournament } from '@/lib/protocol/tournaments';
import { minutesAndSeconds } from '../ui/clock-text';
import { LocalTime } from '../ui/local-time';

export interface TimedProps {
  tournament: Tournament;
  /** The server's time when it rendered the page, since a browser's may be wrong. */
  now: number;
}

/** How long a running arena still pairs. Null for any other tournament. */
export function useTimeLeft({ tournament: { status, startsAt, minutes }, now }: TimedProps): number | null {
  const isTimed = status === 'running' && minutes !== null;
  const time = useServerTime(now, isTimed);
  return isTimed ? Date.parse(startsAt) + minutes * MINUTE_MS - time : null;
}

/** A date, and in the last hour a countdown. `round` is 0 for the tournament itself. */
function Start({ at, round, now }: { at: string; round: number; now: number }): ReactNode {
  const t = useTranslations('tournament.timing');
  const left = Date.parse(at) - useServerTime(now, true);
  if (left <= 0) return t('starting', { round });
  if (left < HOUR_MS) return t('startsIn', { round, time: minutesAndSeconds(left) });
  return t.rich('startsAt', { round, date: () => <LocalTime at={at} /> });
}

/** How far a tournament has got. */
export function Timing({ tournament, now }: TimedProps): ReactNode {
  const t = useTranslations('tournament');
  const { status, startsAt, round, rounds, nextRoundAt, paused } = tournament;
  const left = useTimeLeft({ tournament, now });
  if (status === 'scheduled') return <Start at={startsAt} round={0} now={now} />;
  if (status !== 'running') return t(`statuses.${status}`);
  if (left !== null && left <= 0) return t('lastGames');
  if (paused) return t('timing.paused');
  if (left !== null) return t('untilEnd', { time: minutesAndSeconds(left) });
  if (nextRoundAt !== null) return <Start at={nextRoundAt} round={round + 1} now={now} />;
  return rounds === null ? t('statuses.running') : t('timing.round', { round: Math.max(1, round), rounds });
}
