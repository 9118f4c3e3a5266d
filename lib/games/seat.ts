export const SEATS = [0, 1] as const;

/** A player's place in a match. Seat 0 moves first. */
export type Seat = (typeof SEATS)[number];

export type Viewer = Seat | 'spectator';

/** One value for each seat. */
export type Pair<T> = readonly [T, T];

export function opponent(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<T>(value: (seat: Seat) => T): Pair<T> {
  return [value(0), value(1)];
}

export function withSeat<T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** The seat with the higher count, or null when they are level. */
export function ahead([first, second]: Pair<number>): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}
