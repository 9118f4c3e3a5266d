import { useFormatter } from 'next-intl';
import type { ReactNode } from 'react';
import { useSupported } from '@/lib/client/use-supported';

const DAY = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
const STYLES = { brief: DAY, full: { ...DAY, weekday: 'short', timeZoneName: 'short' } } as const;

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** A date and time in the reader's zone. The server does not know that, so it leaves the text to the browser. */
export function LocalTime({ at, style = 'full' }: { at: string; style?: keyof typeof STYLES }): ReactNode {
  const format = useFormatter();
  const isInBrowser = useSupported(() => true, false);
  const date = new Date(at);
  const year = isInBrowser && date.getFullYear() !== new Date().getFullYear() ? 'numeric' : undefined;
  return (
    <time dateTime={at}>
      {isInBrowser && format.dateTime(date, { ...STYLES[style], year, timeZone: ownTimeZone() })}
    </time>
  );
}
