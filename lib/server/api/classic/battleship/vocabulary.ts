import { SEA, type Ship } from '../../../../games/battleship/ships';
import { cellName, cellPoint } from '../../../../games/cell';

/** In the order in which this API lists them. */
export const SHIP_NAMES: Record<Ship, string> = {
  destroyer: 'Destroyer',
  cruiser: 'Cruiser',
  submarine: 'Submarine',
  battleship: 'Battleship',
  carrier: 'Aircraft Carrier',
};

const SHIPS_IN_ORDER = Object.keys(SHIP_NAMES) as Ship[];

export function shipNamed(name: string): Ship | undefined {
  const typed = name.trim().replace(/\s+/g, ' ').toLowerCase();
  return SHIPS_IN_ORDER.find((ship) => SHIP_NAMES[ship].toLowerCase() === typed);
}

export function listShips(ships: readonly Ship[]): string {
  return SHIPS_IN_ORDER.filter((ship) => ships.includes(ship))
    .map((ship) => SHIP_NAMES[ship])
    .join(', ');
}

/** A point that has no name becomes one that is off the sea, so that the rules refuse it in their own order. */
export function cellAt(x: number, y: number): string {
  return [x, y].every((value) => value >= 0 && value < SEA) ? cellName(y * SEA + x, SEA) : 'z99';
}

export function pointOf(cell: string): { x: number; y: number } {
  const { column, row } = cellPoint(cell);
  return { x: column, y: row };
}
