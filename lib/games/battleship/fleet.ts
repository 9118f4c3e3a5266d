import { cellDistance, cellIndex, cellName } from '../cell';
import { pick, type Random } from '../random';
import { range } from '../range';
import { lengthOf, SEA, SHIPS, type Fleet, type Hull, type Placement, type Ship } from './ships';

export const SEA_CELLS = range(SEA * SEA);

export type Misplacement = 'already-placed' | 'off-board' | 'overlap' | 'touching';

/** The indices of the cells under a ship, or none when it does not fit on the sea. */
export function cellsUnder(hull: Hull): number[] {
  const { cell, vertical } = hull;
  const first = cellIndex(cell, SEA);
  if (first === null) return [];
  const along = vertical ? Math.floor(first / SEA) : first % SEA;
  if (along + lengthOf(hull) > SEA) return [];
  return range(lengthOf(hull)).map((offset) => first + offset * (vertical ? SEA : 1));
}

/** Every way in which a ship fits on an empty sea. */
export const BERTHS = Object.fromEntries(
  SHIPS.map((ship) => [
    ship,
    SEA_CELLS.flatMap((index) =>
      [false, true].map((vertical) => ({ ship, cell: cellName(index, SEA), vertical })),
    )
      .map((placement) => ({ placement, cells: cellsUnder(placement) }))
      .filter(({ cells }) => cells.length > 0),
  ]),
) as Record<Ship, { placement: Placement; cells: number[] }[]>;

/** Why a ship cannot join the others. Ships that meet at a corner touch too. */
export function objectionTo(hull: Hull, others: readonly Hull[], mayTouch: boolean): Misplacement | null {
  if ('ship' in hull && others.some((other) => 'ship' in other && other.ship === hull.ship))
    return 'already-placed';
  const cells = cellsUnder(hull);
  if (cells.length === 0) return 'off-board';

  const gap = Math.min(
    ...others.flatMap(cellsUnder).flatMap((taken) => cells.map((cell) => cellDistance(cell, taken, SEA))),
  );
  if (gap === 0) return 'overlap';
  return gap === 1 && !mayTouch ? 'touching' : null;
}

export function missingFrom(fleet: Fleet): Ship[] {
  return SHIPS.filter((ship) => !fleet.some((placed) => placed.ship === ship));
}

/** Null when ships that may not touch leave the missing ones no room. */
function findBerths(fleet: Fleet, mayTouch: boolean, random: Random): Placement[] | null {
  const [ship] = missingFrom(fleet);
  if (!ship) return [];
  let free = BERTHS[ship].filter(({ placement }) => !objectionTo(placement, fleet, mayTouch));
  while (free.length > 0) {
    const tried = pick(free, random);
    const rest = findBerths([...fleet, tried.placement], mayTouch, random);
    if (rest) return [tried.placement, ...rest];
    free = free.filter((berth) => berth !== tried);
  }
  return null;
}

/** Whether the missing ships still fit. They always do if ships may touch: blocking a carrier takes 20 cells. */
export function leavesRoom(fleet: Fleet, mayTouch: boolean): boolean {
  return mayTouch || findBerths(fleet, mayTouch, () => 0) !== null;
}

/** Random berths for the ships that a fleet lacks. The rules accept no fleet that leaves them no room. */
export function completeFleet(fleet: Fleet, mayTouch: boolean, random: Random): Placement[] {
  const added = findBerths(fleet, mayTouch, random);
  if (!added) throw new Error('The fleet cannot be completed');
  return added;
}
