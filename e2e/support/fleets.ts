import { cellsUnder } from '../../lib/games/battleship/fleet';
import { SHIPS, type Placement } from '../../lib/games/battleship/ships';
import { cellName } from '../../lib/games/cell';

/** Each ship across, on every other row from the top left. */
export const FLEET: Placement[] = SHIPS.map((ship, index) => ({
  ship,
  cell: `a${index * 2 + 1}`,
  vertical: false,
}));

export const cellsOfFleet = (fleet: readonly Placement[]) =>
  fleet.flatMap(cellsUnder).map((index) => cellName(index, 10));

export const placeShips = (ships: readonly object[]) => ({ type: 'place', ships });
export const fire = (cell: string) => ({ type: 'fire', cell });
export const throwHand = (hand: string) => ({ type: 'throw', hand });
