import { DAY_MS, HOUR_MS } from './durations';

/** How long before time runs out the last reminder comes: enough to sleep first. No turn of days is reminded of sooner. */
export const LAST_REMINDER_MS = 12 * HOUR_MS;

/**
 * The first reminder at or after `from`, for a turn that has waited since `since`. They come every 24 hours, until the
 * last one is less than six hours off. Null once that has passed.
 */
export function nextReminder(since: number, deadline: number | null, from: number): number | null {
  const daily = since + Math.max(1, Math.ceil((from - since) / DAY_MS)) * DAY_MS;
  const last = (deadline ?? Infinity) - LAST_REMINDER_MS;
  if (daily <= last - 6 * HOUR_MS) return daily;
  return last >= from ? last : null;
}
