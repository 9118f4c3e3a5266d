import { cellPoint } from '../cell';

/** The sea is this many cells each way. */
export const SEA = 10;

export const SHIPS = ['carrier', 'battleship', 'cruiser', 'submarine', 'destroyer'] as const;
export type Ship = (typeof SHIPS)[number];

export const LENGTHS: Record<Ship, number> = {
  carrier: 5,
  battleship: 4,
  cruiser: 3,
  submarine: 3,
  destroyer: 2,
};

export interface Placement {
  ship: Ship;
  /** The top left end. */
  cell: string;
  vertical: boolean;
}

export type Fleet = readonly Placement[];

/** Anything that lies on the sea: one of the five ships, or a nameless one of any length. */
export type Hull = Placement | { length: number; cell: string; vertical: boolean };

export function lengthOf(hull: Hull): number {
  return 'ship' in hull ? LENGTHS[hull.ship] : hull.length;
}

/** How many cells a ship covers, each way. */
export function extentOf(hull: Hull): { columns: number; rows: number } {
  return hull.vertical ? { columns: 1, rows: lengthOf(hull) } : { columns: lengthOf(hull), rows: 1 };
}

export function covers(hull: Hull, cell: string): boolean {
  const [from, at, { columns, rows }] = [cellPoint(hull.cell), cellPoint(cell), extentOf(hull)];
  return (
    at.column >= from.column &&
    at.column < from.column + columns &&
    at.row >= from.row &&
    at.row < from.row + rows
  );
}
