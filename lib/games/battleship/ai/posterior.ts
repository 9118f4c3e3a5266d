import { together, type Berth, type Prior } from './berths';
import { candidatesOn, type Candidate, type Chart } from './chart';
import { allowForCrowding } from './crowding';

interface Suspect extends Candidate {
  /** A bit for its ship. */
  ship: number;
  /** The weight of the explanations in which it has a part. */
  found: number;
}

/**
 * For each ship afloat, its candidates, with the chance of each as its weight. Every way to explain the wounds is
 * counted. The ships that an explanation leaves unwounded are too many to count, and are taken as nearly independent.
 */
export function posterior(chart: Chart, prior: Prior): Candidate[][] {
  const ships = candidatesOn(chart, prior);
  allowForCrowding(ships, prior.touching);

  const suspects: Suspect[] = [];
  const hidden = ships.map((candidates, index) => {
    let weight = 0;
    for (const each of candidates) {
      if (each.wounds === 0) weight += each.weight;
      else
        suspects.push({
          berth: each.berth,
          weight: each.weight,
          wounds: each.wounds,
          ship: 1 << index,
          found: 0,
        });
    }
    return { ship: 1 << index, weight, found: 0 };
  });
  const suspectsOf = chart.wounds.map((_, index) => suspects.filter(({ wounds }) => wounds & (1 << index)));
  const placed: Berth[] = [];

  /** The weight of all the ways to go on from `placed`, which has the ships in `used` and weighs `soFar`. */
  function explain(unexplained: number, used: number, soFar: number): number {
    if (unexplained === 0) {
      let weight = soFar;
      for (const each of hidden) if (!(used & each.ship)) weight *= each.weight;
      for (const each of hidden) if (!(used & each.ship)) each.found += weight;
      return weight;
    }

    let total = 0;
    for (const suspect of suspectsOf[31 - Math.clz32(unexplained)] ?? []) {
      if (used & suspect.ship) continue;
      let weight = soFar * suspect.weight;
      for (const berth of placed) weight *= together(berth, suspect.berth, prior.touching);
      if (weight === 0) continue;

      placed.push(suspect.berth);
      const found = explain(unexplained & ~suspect.wounds, used | suspect.ship, weight);
      placed.pop();
      suspect.found += found;
      total += found;
    }
    return total;
  }

  const total = explain((1 << chart.wounds.length) - 1, 0, 1);
  let next = 0;
  hidden.forEach(({ weight, found }, index) => {
    for (const each of ships[index] ?? [])
      each.weight =
        (each.wounds === 0 ? (each.weight / weight) * found : (suspects[next++]?.found ?? 0)) / total;
  });
  return ships;
}
