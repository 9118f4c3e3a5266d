/** Places a fleet where it will be found late, with enough left to chance that it is hard to learn. */
import { cellIndex } from '../../cell';
import { weighted, type Random } from '../../random';
import { sum } from '../../sum';
import { missingFrom, SEA_CELLS } from '../fleet';
import { SEA, type Fleet, type Placement } from '../ships';
import type { Shot } from '../shot';
import { ALL_BERTHS, berthOf, BERTHS_OF, together, type Berth } from './berths';

/** How many berths cross each cell. Good shooters start where it is most. */
const TRAFFIC = SEA_CELLS.map((cell) => ALL_BERTHS.filter(({ cells }) => cells.includes(cell)).length);

/** A berth's weight is divided by its mean traffic to this power. */
const SHYNESS = 4;
/** The factor for two ships that touch, where the hunt for one may turn up the other. */
const TOUCHING = 0.4;
/** A player's first misses show where they like to look. */
const EARLY_MISSES = 20;
/** A berth's weight is divided by e to this power for each early miss a game that it would have met. */
const WARINESS = 2;
/** The past games are weighed as if there had been this many more, with no shots. */
const DOUBT = 3;

/** For each cell, the share of these games in which it was among the player's first misses. */
export function learnHaunts(past: readonly (readonly Shot[])[]): number[] {
  const early = past.flatMap((shots) =>
    shots
      .filter(({ result }) => result === 'miss')
      .slice(0, EARLY_MISSES)
      .map(({ cell }) => cellIndex(cell, SEA)),
  );
  return SEA_CELLS.map((cell) => early.filter((each) => each === cell).length / (past.length + DOUBT));
}

/** Berths for the ships that a fleet lacks. */
export function hideFleet(
  fleet: Fleet,
  mayTouch: boolean,
  haunts: readonly number[],
  random: Random,
): Placement[] {
  const taken = fleet.map(berthOf);
  const appeal = (berth: Berth): number => {
    const { cells } = berth;
    const traffic = sum(cells, (cell) => TRAFFIC[cell] ?? 0) / cells.length;
    const alone = traffic ** -SHYNESS * Math.exp(-WARINESS * sum(cells, (cell) => haunts[cell] ?? 0));
    return taken.reduce((weight, other) => weight * together(berth, other, mayTouch ? TOUCHING : 0), alone);
  };

  for (const ship of missingFrom(fleet)) taken.push(weighted(BERTHS_OF[ship], appeal, random));
  return taken.slice(fleet.length).map(({ placement }) => placement);
}
