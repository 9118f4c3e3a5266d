import { SEA } from '../ships';
import type { Berth } from './berths';
import type { Candidate } from './chart';
import { zeros } from './zeros';

const SIDE = SEA + 1;

/** The weight of one ship's candidates that lie one way, in a summed-area table of their top left ends. */
class Ends {
  private readonly sums = zeros(SIDE * SIDE);
  /** How far these berths reach from their ends. */
  private down = 0;
  private across = 0;

  constructor(candidates: readonly Candidate[], vertical: boolean) {
    const { sums } = this;
    for (const { berth, weight } of candidates) {
      if (berth.placement.vertical !== vertical) continue;
      sums[(berth.top + 1) * SIDE + berth.left + 1] = weight;
      this.down = berth.bottom - berth.top;
      this.across = berth.right - berth.left;
    }
    for (let row = 1; row < SIDE; row++) {
      let inRow = 0;
      for (let at = row * SIDE + 1; at < (row + 1) * SIDE; at++) {
        inRow += sums[at] ?? 0;
        sums[at] = inRow + (sums[at - SIDE] ?? 0);
      }
    }
  }

  get total(): number {
    return this.sums.at(-1) ?? 0;
  }

  /** The weight of those no more than `gap` from the berth: their ends fill a rectangle. */
  within(berth: Berth, gap: number): number {
    const { sums } = this;
    const top = Math.max(0, berth.top - gap - this.down) * SIDE;
    const bottom = Math.min(SEA, berth.bottom + gap + 1) * SIDE;
    const left = Math.max(0, berth.left - gap - this.across);
    const right = Math.min(SEA, berth.right + gap + 1);
    return (
      (sums[bottom + right] ?? 0) -
      (sums[bottom + left] ?? 0) -
      (sums[top + right] ?? 0) +
      (sums[top + left] ?? 0)
    );
  }
}

/** Keeps rounding, and the approximation, from ruling out a berth that is possible. */
const LEAST_ROOM = 1e-6;

/** Weighs each candidate by the room that it leaves to each other ship that may be unwounded, taken one at a time. */
export function allowForCrowding(ships: readonly Candidate[][], touching: number): void {
  if (ships.length === 1) return;
  const tables = ships.map((candidates) => {
    const unwounded = candidates.filter(({ wounds }) => wounds === 0);
    return [new Ends(unwounded, false), new Ends(unwounded, true)] as const;
  });

  tables.forEach(([flat, upright], other) => {
    const total = flat.total + upright.total;
    if (total === 0) return;
    ships.forEach((candidates, ship) => {
      if (ship === other) return;
      for (const candidate of candidates) {
        const { berth } = candidate;
        let lost = touching * (flat.within(berth, 0) + upright.within(berth, 0));
        if (touching !== 1) lost += (1 - touching) * (flat.within(berth, 1) + upright.within(berth, 1));
        candidate.weight *= Math.max(LEAST_ROOM, 1 - lost / total);
      }
    });
  });
}
