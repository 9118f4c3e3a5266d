import { DAY_MS, HOUR_MS, MINUTE_MS } from '../match/durations';

export const SPAN_UNITS = ['minute', 'hour', 'day'] as const;

/** A length of time as a message takes it, rounded up. */
export type Span = { amount: number; unit: (typeof SPAN_UNITS)[number] };

export function spanOf(ms: number): Span {
  const minutes = Math.ceil(ms / MINUTE_MS);
  const wholeMs = minutes * MINUTE_MS;
  if (wholeMs % DAY_MS === 0 || wholeMs > 2 * DAY_MS)
    return { amount: Math.ceil(wholeMs / DAY_MS), unit: 'day' };
  if (wholeMs % HOUR_MS === 0 || wholeMs > 2 * HOUR_MS)
    return { amount: Math.ceil(wholeMs / HOUR_MS), unit: 'hour' };
  return { amount: minutes, unit: 'minute' };
}
