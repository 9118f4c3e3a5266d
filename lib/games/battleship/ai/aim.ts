/**
 * The likeliest cell is nearly the best shot. What it overlooks is that the game lasts until the smallest ship is
 * found, and that a tidy pattern of misses leaves that ship the fewest places to hide.
 */
import { best, type Random } from '../../random';
import { range } from '../../range';
import { sum } from '../../sum';
import { SEA_CELLS } from '../fleet';
import { SEA } from '../ships';
import type { Berth, Prior } from './berths';
import type { Candidate, Chart } from './chart';
import { posterior } from './posterior';
import { zeros } from './zeros';

/** The worth of finding a new ship, against one more hit on a wounded one. */
const NEW_SHIP = 1.2;
/** A cell may be tried if it is at least this likely to hit a wounded ship, compared with the likeliest. */
const CLOSE_ENOUGH = 0.5;
/** The extra worth of finding the smallest ship afloat. */
const SMALLEST_SHIP = 0.5;
/** The bonus for a cell of the best lattice. */
const ON_LATTICE = 0.22;
/** The bonus for a cell whose berths no other good shot would cross. */
const OUT_OF_THE_WAY = 0.45;

function addAlong({ cells }: Berth, totals: number[], value: number): void {
  for (const cell of cells) totals[cell] = (totals[cell] ?? 0) + value;
}

/** For each length of ship, the sets of diagonals that far apart. Each berth has exactly one cell on each set. */
const LATTICES = range(SEA).map((length) =>
  [1, -1].flatMap((slope) =>
    range(length).map((offset) =>
      SEA_CELLS.filter((cell) => (Math.floor(cell / SEA) + slope * (cell % SEA) + SEA) % length === offset),
    ),
  ),
);

/** For each cell, the factor by which a shot there fits the search for the smallest ship. */
function tidiness(hidden: readonly Candidate[], random: Random): (cell: number) => number {
  const length = hidden[0]?.berth.cells.length;
  if (length === undefined) return () => 1;

  const chances = zeros(SEA_CELLS.length);
  for (const { berth, weight } of hidden) addAlong(berth, chances, weight);
  const chanceAt = (cell: number): number => chances[cell] ?? 0;
  // Every lattice holds the same total chance. The one that has it in the fewest cells is the quickest to search.
  const lattice = new Set(
    best(LATTICES[length] ?? [], (cells) => sum(cells, (cell) => chanceAt(cell) ** 2), random),
  );
  const company = zeros(SEA_CELLS.length);
  for (const { berth, weight } of hidden) addAlong(berth, company, weight * sum(berth.cells, chanceAt));
  const top = Math.max(...chances);

  return (cell) => {
    const chance = chanceAt(cell);
    const beside = chance > 0 ? ((company[cell] ?? 0) / chance - chance) / (length - 1) : top;
    return (lattice.has(cell) ? 1 + ON_LATTICE : 1) * (1 + OUT_OF_THE_WAY * (1 - beside / top));
  };
}

export function aim(chart: Chart, prior: Prior, random: Random): number {
  const ships = posterior(chart, prior);
  const smallest = ships.at(-1) ?? [];
  const [wounded, hidden] = [zeros(SEA_CELLS.length), zeros(SEA_CELLS.length)];
  for (const candidates of ships) {
    const worth = candidates === smallest ? 1 + SMALLEST_SHIP : 1;
    for (const { berth, weight, wounds } of candidates)
      if (wounds === 0) addAlong(berth, hidden, weight * worth);
      else addAlong(berth, wounded, weight);
  }
  const fit = tidiness(
    smallest.filter(({ weight, wounds }) => weight > 0 && wounds === 0),
    random,
  );

  // Wounds are followed up first, since each one left open multiplies the explanations to count.
  const least = CLOSE_ENOUGH * Math.max(...chart.open.map((cell) => wounded[cell] ?? 0));
  const targets = chart.open.filter((cell) => (wounded[cell] ?? 0) >= least);
  // Rounded, so that cells which are alike by symmetry are left to chance.
  return best(
    targets,
    (cell) => Math.fround((wounded[cell] ?? 0) + NEW_SHIP * (hidden[cell] ?? 0) * fit(cell)),
    random,
  );
}
