import { cellPoint } from '../../cell';
import { cellsUnder, missingFrom, SEA_CELLS } from '../fleet';
import { SEA, type Fleet, type Ship } from '../ships';
import type { Shot } from '../shot';
import { areaOf, berthOf, BERTHS_OF, gapBetween, together, type Berth, type Prior } from './berths';

/** What the shots so far say of the other player's sea. */
export interface Chart {
  /** The cells not yet fired at. */
  open: number[];
  /** The hits on ships that are still afloat, with the ship if the hit named it. */
  wounds: { cell: number; ship?: Ship }[];
  /** By cell. */
  marks: number[];
  wrecks: Fleet;
}

const [OPEN, WOUND, EMPTY] = [0, 1, 2];

export function drawChart(shots: readonly Shot[], wrecks: Fleet): Chart {
  const marks = SEA_CELLS.map(() => OPEN);
  for (const wreck of wrecks) for (const cell of cellsUnder(wreck)) marks[cell] = EMPTY;

  const wounds: Chart['wounds'] = [];
  for (const { cell: name, result, ship } of shots) {
    const { row, column } = cellPoint(name);
    const cell = row * SEA + column;
    if (result === 'miss') marks[cell] = EMPTY;
    else if (marks[cell] === OPEN) {
      marks[cell] = WOUND;
      wounds.push({ cell, ship });
    }
  }
  return { open: SEA_CELLS.filter((cell) => marks[cell] === OPEN), wounds, marks, wrecks };
}

/** A berth that the chart allows, taken by itself. */
export interface Candidate {
  berth: Berth;
  weight: number;
  /** A bit for each of the chart's wounds that it covers. */
  wounds: number;
}

/** Whether it crosses no miss and no wreck, and has a cell left, as a ship afloat must. */
function isAfloat({ cells }: Berth, marks: readonly number[]): boolean {
  let hasOpenCell = false;
  for (const cell of cells) {
    if (marks[cell] === EMPTY) return false;
    hasOpenCell ||= marks[cell] === OPEN;
  }
  return hasOpenCell;
}

/** The candidates of each ship that is afloat, longest ship first. */
export function candidatesOn({ wounds, marks, wrecks }: Chart, prior: Prior): Candidate[][] {
  const neighbours = prior.touching === 1 ? [] : wrecks.map(berthOf);
  const bitsOf = (has: (wound: Chart['wounds'][number]) => boolean): number =>
    wounds.reduce((bits, wound, index) => (has(wound) ? bits | (1 << index) : bits), 0);
  const bitAt = SEA_CELLS.map(() => 0);
  wounds.forEach(({ cell }, index) => (bitAt[cell] = 1 << index));
  const besideWounds = prior.touching === 1 ? [] : wounds.map(({ cell }) => areaOf(cell));
  const named = bitsOf(({ ship }) => ship !== undefined);

  return missingFrom(wrecks).map((ship) => {
    const own = bitsOf((wound) => wound.ship === ship);
    const candidates: Candidate[] = [];
    for (const berth of BERTHS_OF[ship]) {
      if (!isAfloat(berth, marks)) continue;
      let covered = 0;
      for (const cell of berth.cells) covered |= bitAt[cell] ?? 0;
      let weight = prior.weights[berth.id] ?? 0;
      for (const wreck of neighbours) weight *= together(berth, wreck, prior.touching);
      if (covered === 0 && besideWounds.some((wound) => gapBetween(berth, wound) === 1))
        weight *= prior.touching;
      if (weight > 0 && (covered & named) === own) candidates.push({ berth, weight, wounds: covered });
    }
    return candidates;
  });
}
