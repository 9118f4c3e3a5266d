/** Learns where a player likes to put ships. A habit counts as far as the fleets show it to be more than chance. */
import { sum } from '../../sum';
import { SEA, SHIPS, type Fleet } from '../ships';
import { ALL_BERTHS, berthOf, BERTHS_OF, gapBetween, NO_HABITS, type Berth, type Prior } from './berths';

const margin = (first: number, last: number): number => Math.min(first, SEA - 1 - last);
const third = (first: number, last: number): number => Math.floor(((first + last + 1) * 3) / (2 * SEA));

/** Ways to sort berths into classes, broadest first. Each explains what those before it have left. */
function traitsOf(berth: Berth): unknown[] {
  const { ship, placement, top, bottom, left, right, cells } = berth;
  const { vertical } = placement;
  const [rowMargin, columnMargin] = [margin(top, bottom), margin(left, right)];
  const [band, stack] = [third(top, bottom), third(left, right)];
  const ring = Math.min(rowMargin, columnMargin);
  const liesAlongAnEdge = (vertical ? columnMargin : rowMargin) === 0;
  return [
    ring === 0,
    liesAlongAnEdge,
    vertical,
    ring,
    band,
    stack,
    [band, stack],
    [rowMargin, columnMargin],
    [vertical, vertical ? left : top],
    [ship, vertical, band, stack],
    cells,
  ];
}

/** For each trait, the class of each berth. */
const CLASSES: string[][] = [];
for (const berth of ALL_BERTHS)
  traitsOf(berth).forEach((value, trait) => (CLASSES[trait] ??= []).push(String(value)));

/** How often something came up, and how often it would have without a habit. */
interface Count {
  seen: number;
  expected: number;
}

/** The strengths of habit that are tried, as shapes of a gamma prior on each class's factor. The last is none. */
const SHAPES = [0.03, 0.2, 1, 5, 1e6];
/** The prior odds that a player has no habit, against each strength of habit. */
const SCEPTICISM = 12;
/** The chance that a ship is placed against all habit. */
const WHIM = 0.03;

/** Gives each count's factor, averaged over the strengths of habit by how well each explains all the counts. */
function fit(counts: readonly Count[]): (count: Count) => number {
  const evidence = SHAPES.map((shape) => {
    let log = shape === SHAPES.at(-1) ? Math.log(SCEPTICISM) : 0;
    for (const { seen, expected } of counts) {
      log -= shape * Math.log1p(expected / shape);
      for (let earlier = 0; earlier < seen; earlier++)
        log += Math.log((shape + earlier) / (shape + expected));
    }
    return { shape, log };
  });
  const top = Math.max(...evidence.map(({ log }) => log));
  const total = sum(evidence, ({ log }) => Math.exp(log - top));
  return ({ seen, expected }) =>
    sum(evidence, ({ shape, log }) => (Math.exp(log - top) * (seen + shape)) / (expected + shape)) / total;
}

/** Scales each ship's weights to add up to 1. */
function normalise(weights: Float64Array): Float64Array {
  const totals = new Map(SHIPS.map((ship) => [ship, sum(BERTHS_OF[ship], ({ id }) => weights[id] ?? 0)]));
  return Float64Array.from(ALL_BERTHS, ({ id, ship }) => (weights[id] ?? 0) / (totals.get(ship) ?? 1));
}

function berthChances(used: readonly Berth[]): Float64Array {
  const placings = new Map(SHIPS.map((ship) => [ship, used.filter((berth) => berth.ship === ship).length]));
  const even = normalise(NO_HABITS.weights);
  let chances = even;

  for (const classes of CLASSES) {
    const counts = new Map<string | undefined, Count>();
    const countOf = ({ id }: Berth): Count => {
      const count = counts.get(classes[id]) ?? { seen: 0, expected: 0 };
      counts.set(classes[id], count);
      return count;
    };
    for (const berth of used) countOf(berth).seen++;
    for (const berth of ALL_BERTHS)
      countOf(berth).expected += (chances[berth.id] ?? 0) * (placings.get(berth.ship) ?? 0);

    const factorOf = fit([...counts.values()]);
    const before = chances;
    chances = normalise(
      Float64Array.from(ALL_BERTHS, (berth) => (before[berth.id] ?? 0) * factorOf(countOf(berth))),
    );
  }
  return chances.map((chance, id) => chance * (1 - WHIM) + (even[id] ?? 0) * WHIM);
}

function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((first, index) => items.slice(index + 1).map((second): [T, T] => [first, second]));
}

/** How much likelier two ships are to touch than their berths' chances say. Many people always leave a gap. */
function touchingFactor(fleets: readonly Berth[][], chances: Float64Array): number {
  const pairs = fleets.flatMap(pairsOf);
  const chanceOfTouching = ([first, second]: [Berth[], Berth[]]): number => {
    let [touching, apart] = [0, 0];
    for (const a of first)
      for (const b of second) {
        const [gap, chance] = [gapBetween(a, b), (chances[a.id] ?? 0) * (chances[b.id] ?? 0)];
        if (gap === 1) touching += chance;
        if (gap > 1) apart += chance;
      }
    return touching / (touching + apart);
  };
  const count = {
    seen: pairs.filter(([a, b]) => gapBetween(a, b) === 1).length,
    expected: fleets.length * sum(pairsOf(Object.values(BERTHS_OF)), chanceOfTouching),
  };
  return Math.max(WHIM, fit([count])(count));
}

/** `mayTouch` is the rule under which a fleet was placed. */
export function learnHabits(past: readonly { fleet: Fleet; mayTouch: boolean }[]): Prior {
  if (past.length === 0) return NO_HABITS;
  const weights = berthChances(past.flatMap(({ fleet }) => fleet.map(berthOf)));
  const free = past.filter(({ fleet, mayTouch }) => mayTouch && fleet.length === SHIPS.length);
  return {
    weights,
    touching: touchingFactor(
      free.map(({ fleet }) => fleet.map(berthOf)),
      weights,
    ),
  };
}
