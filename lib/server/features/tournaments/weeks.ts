import { DateTime, IANAZone } from 'luxon';

export function isTimeZone(name: string): boolean {
  return IANAZone.isValidZone(name);
}

/**
 * The first time past `after` with the weekday and hour that `from` has in a zone. Weeks are counted from `from`, so an
 * hour that a clock change skips moves only that one week.
 */
export function weekAfter(after: number, from: Date, zone: string): Date {
  const first = DateTime.fromJSDate(from, { zone });
  const weeks = Math.floor(DateTime.fromMillis(after, { zone }).diff(first, 'weeks').weeks);
  const candidate = first.plus({ weeks });
  return (candidate.toMillis() > after ? candidate : first.plus({ weeks: weeks + 1 })).toJSDate();
}
