import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';

/** The server does not know its reader's time zone, so the exact time is in UTC. */
export function When({ at, now }: { at: string; now: number }): ReactNode {
  const format = useFormatter();
  const time = new Date(at);
  return (
    <time dateTime={at} title={format.dateTime(time, { dateStyle: 'medium', timeStyle: 'long' })}>
      {format.relativeTime(time, now)}
    </time>
  );
}
