/** People who place fleets. Each draws every ship evenly from the berths that it likes, and starts again on a clash. */
import { BERTHS_OF, gapBetween, type Berth } from '../../../lib/games/battleship/ai/berths';
import { SEA, SHIPS, type Fleet } from '../../../lib/games/battleship/ships';
import { pick, type Random } from '../../../lib/games/random';

export type Placer = (random: Random) => Fleet;

function placing(likes: (berth: Berth) => boolean, leastGap = 1): Placer {
  const liked = SHIPS.map((ship) => BERTHS_OF[ship].filter(likes));
  return (random) => {
    for (;;) {
      const fleet = liked.map((berths) => pick(berths, random));
      if (fleet.every((a) => fleet.every((b) => a === b || gapBetween(a, b) >= leastGap)))
        return fleet.map(({ placement }) => placement);
    }
  };
}

const isEdge = (line: number): boolean => line === 0 || line === SEA - 1;

export const uniform = placing(() => true);
export const spaced = placing(() => true, 2);
export const alongEdges = placing(({ placement, top, left }) => isEdge(placement.vertical ? left : top));
export const touchingEdges = placing(({ top, bottom, left, right }) =>
  [top, bottom, left, right].some(isEdge),
);
export const allAcross = placing(({ placement }) => !placement.vertical);
export const lowerHalf = placing(({ top }) => top >= SEA / 2);
