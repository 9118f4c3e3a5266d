import { cellPoint } from '../../cell';
import { BERTHS } from '../fleet';
import { extentOf, SEA, SHIPS, type Placement, type Ship } from '../ships';

/** One way in which one ship can lie. Its four sides are the first and last rows and columns that it covers. */
export interface Berth {
  /** Its place in `ALL_BERTHS`, and in every table of weights. */
  id: number;
  ship: Ship;
  placement: Placement;
  cells: readonly number[];
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export const ALL_BERTHS: readonly Berth[] = SHIPS.flatMap((ship) => BERTHS[ship]).map(
  ({ placement, cells }, id) => {
    const { row: top, column: left } = cellPoint(placement.cell);
    const { rows, columns } = extentOf(placement);
    const [bottom, right] = [top + rows - 1, left + columns - 1];
    return { id, ship: placement.ship, placement, cells, top, bottom, left, right };
  },
);

export const BERTHS_OF = Object.fromEntries(
  SHIPS.map((ship) => [ship, ALL_BERTHS.filter((berth) => berth.ship === ship)]),
) as Record<Ship, Berth[]>;

export function berthOf({ ship, cell, vertical }: Placement): Berth {
  const berth = BERTHS_OF[ship].find(
    ({ placement }) => placement.cell === cell && placement.vertical === vertical,
  );
  if (!berth) throw new RangeError(`No ${ship} fits at ${cell}`);
  return berth;
}

type Area = Pick<Berth, 'top' | 'bottom' | 'left' | 'right'>;

export function areaOf(cell: number): Area {
  const [row, column] = [Math.floor(cell / SEA), cell % SEA];
  return { top: row, bottom: row, left: column, right: column };
}

/** In king's moves: 0 when they overlap, and 1 when they touch. */
export function gapBetween(a: Area, b: Area): number {
  return Math.max(0, a.top - b.bottom, b.top - a.bottom, a.left - b.right, b.left - a.right);
}

/** What is assumed of a fleet before any shot. Its likelihood is the product of the factors that apply to it. */
export interface Prior {
  /** A factor for each berth, by `id`. */
  weights: Float64Array;
  /** A factor for each pair of ships that touch. */
  touching: number;
}

export const NO_HABITS: Prior = { weights: new Float64Array(ALL_BERTHS.length).fill(1), touching: 1 };

/** The factor for having both berths in one fleet. */
export function together(a: Berth, b: Berth, touching: number): number {
  const gap = gapBetween(a, b);
  if (gap === 0) return 0;
  return gap === 1 ? touching : 1;
}
