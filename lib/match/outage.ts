/** A span of server time that no clock counts. Lists of them are in order and never overlap. */
export interface Outage {
  from: number;
  to: number;
}

/** The outages that end after `time`. Nearly always none, so the search starts from the newest. */
export function endingAfter(outages: readonly Outage[], time: number): Outage[] {
  return outages.slice(outages.findLastIndex(({ to }) => to <= time) + 1);
}

const RECONNECT_MS = 10_000;

/** The outages as one match feels them: those since it started, each with time for its players to come back. */
export function outagesSince(outages: readonly Outage[], startedAt: number): Outage[] {
  return endingAfter(outages, startedAt).map(({ from, to }, index, all) => ({
    from: Math.max(from, (all[index - 1]?.to ?? -Infinity) + RECONNECT_MS),
    to: to + RECONNECT_MS,
  }));
}

/** How long a clock runs between two moments. */
export function runningTime(outages: readonly Outage[], from: number, to: number): number {
  let time = to - from;
  for (const outage of endingAfter(outages, from)) {
    time -= Math.max(0, Math.min(to, outage.to) - Math.max(from, outage.from));
  }
  return Math.max(0, time);
}

/** The moment when a clock that starts at `from` has run for `ms`. */
export function momentAfter(outages: readonly Outage[], from: number, ms: number): number {
  let moment = from + ms;
  for (const outage of endingAfter(outages, from)) {
    if (outage.from >= moment) break;
    moment += outage.to - Math.max(from, outage.from);
  }
  return moment;
}

/** How much longer the clocks stand still. */
export function pausedFor(outages: readonly Outage[], now: number): number {
  return Math.max(0, (outages.at(-1)?.to ?? now) - now);
}

/** All the time that any of the spans covers, in order and with no overlap. */
export function merged(spans: readonly Outage[]): Outage[] {
  const union: Outage[] = [];
  for (const { from, to } of [...spans].sort((a, b) => a.from - b.from)) {
    const last = union.at(-1);
    if (last && from <= last.to) last.to = Math.max(last.to, to);
    else union.push({ from, to });
  }
  return union;
}
