import type { AiLevel, AiMeans, AiTurn } from '../ai';
import { cellIndex, cellName } from '../cell';
import { best, pick } from '../random';
import { opponent } from '../seat';
import { BERTHS, cellsUnder, completeFleet, missingFrom, SEA_CELLS } from './fleet';
import type { BattleshipAction, BattleshipView } from './game';
import type { BattleshipOptions } from './rules';
import { SEA, type Fleet } from './ships';
import type { Shot } from './shot';

/** The chance that a shot is aimed, while searching and while a ship is wounded. The rest are random. */
const CARE: Record<AiLevel, { searching: number; finishing: number }> = {
  1: { searching: 0, finishing: 0 },
  2: { searching: 0, finishing: 0.5 },
  3: { searching: 0, finishing: 1 },
  4: { searching: 0.5, finishing: 1 },
  5: { searching: 1, finishing: 1 },
};

/** How much likelier a berth becomes with each unexplained hit that it covers. */
const WEIGHT_OF_A_HIT = 50;

/** For each cell, how many ways the ships still afloat could lie across it. */
function density(
  wrecks: Fleet,
  ruledOut: ReadonlySet<number | null>,
  wounds: ReadonlySet<number | null>,
): Map<number, number> {
  const weights = new Map<number, number>();
  for (const { cells } of missingFrom(wrecks).flatMap((ship) => BERTHS[ship])) {
    if (cells.some((cell) => ruledOut.has(cell))) continue;
    const weight = WEIGHT_OF_A_HIT ** cells.filter((cell) => wounds.has(cell)).length;
    for (const cell of cells) weights.set(cell, (weights.get(cell) ?? 0) + weight);
  }
  return weights;
}

function chooseTarget(shots: readonly Shot[], wrecks: Fleet, level: AiLevel, { random }: AiMeans): number {
  const cellsOf = (some: readonly Shot[]): (number | null)[] => some.map(({ cell }) => cellIndex(cell, SEA));
  const fired = new Set(cellsOf(shots));
  const ruledOut = new Set([
    ...cellsOf(shots.filter(({ result }) => result === 'miss')),
    ...wrecks.flatMap(cellsUnder),
  ]);
  const wounds = new Set([...fired].filter((cell) => !ruledOut.has(cell)));
  const open = SEA_CELLS.filter((cell) => !fired.has(cell));

  if (random() >= CARE[level][wounds.size > 0 ? 'finishing' : 'searching']) return pick(open, random);
  const weights = density(wrecks, ruledOut, wounds);
  return best(open, (cell) => weights.get(cell) ?? 0, random);
}

export function chooseAction(
  { level, seat, options, view }: AiTurn<BattleshipOptions, BattleshipView>,
  means: AiMeans,
): BattleshipAction {
  if (view.phase === 'placing')
    return { type: 'place', ships: completeFleet(view.fleet ?? [], options.touching, means.random) };
  return {
    type: 'fire',
    cell: cellName(chooseTarget(view.shots[seat], view.wrecks[opponent(seat)], level, means), SEA),
  };
}
