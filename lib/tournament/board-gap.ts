const LEAST_MS = 1500;
const MS_AN_ENTRANT = { pushed: 150, fetched: 60 };

/**
 * How long an open page leaves between two fetches of a board. It grows with the field, so all together ask no more
 * often, and is longer where pushes bring the scores.
 */
export function boardGapMs(entrants: number, scores: keyof typeof MS_AN_ENTRANT): number {
  return Math.max(LEAST_MS, entrants * MS_AN_ENTRANT[scores]);
}
