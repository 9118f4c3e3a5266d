const LEAST_MS = 1500;
const MS_AN_ENTRANT = 60;

/** How long an open page leaves between two fetches of a board. It grows with the field, so all together ask no more often. */
export function boardGapMs(entrants: number): number {
  return Math.max(LEAST_MS, entrants * MS_AN_ENTRANT);
}
