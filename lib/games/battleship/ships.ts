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

/** How many cells a ship covers, each way. */
export function extentOf({ ship, vertical }: Placement): { columns: number; rows: number } {
  return vertical ? { columns: 1, rows: LENGTHS[ship] } : { columns: LENGTHS[ship], rows: 1 };
}

export function covers(placement: Placement, cell: string): boolean {
  const [from, at, { columns, rows }] = [cellPoint(placement.cell), cellPoint(cell), extentOf(placement)];
  return (
    at.column >= from.column &&
    at.column < from.column + columns &&
    at.row >= from.row &&
    at.row < from.row + rows
  );
}
