import type { AiLevel, AiMeans, AiTurn, Learning } from '../../ai';
import { cellName } from '../../cell';
import { pick, type Random } from '../../random';
import { opponent } from '../../seat';
import { completeFleet } from '../fleet';
import type { BattleshipAction, BattleshipView } from '../game';
import type { BattleshipOptions } from '../rules';
import { SEA } from '../ships';
import { aim } from './aim';
import { NO_HABITS, type Prior } from './berths';
import { drawChart, type Chart } from './chart';
import { learnHabits } from './habits';
import { hideFleet, learnHaunts } from './hide';

/** What the other player's finished games show of where they hide, and of where they look. */
export interface Dossier {
  habits: Prior;
  haunts: readonly number[];
}

const STRANGER: Dossier = { habits: NO_HABITS, haunts: [] };

const HIDES_FROM: AiLevel = 4;

/** The chance that level 2 follows up a hit, and that level 4 aims while it searches. */
const HALF_THE_TIME = 0.5;

/** As a beginner does: any cell beside a hit, or any cell at all if there is none. */
function potShot({ open, wounds }: Chart, random: Random): number {
  const isBeside = (a: number, b: number): boolean =>
    Math.abs(a - b) === SEA || (Math.abs(a - b) === 1 && Math.floor(a / SEA) === Math.floor(b / SEA));
  const near = open.filter((cell) => wounds.some((wound) => isBeside(wound.cell, cell)));
  return pick(near.length > 0 ? near : open, random);
}

function chooseTarget(level: AiLevel, chart: Chart, prior: Prior, random: Random): number {
  const isWounded = chart.wounds.length > 0;
  switch (level) {
    case 1:
      return pick(chart.open, random);
    case 2:
      return random() < HALF_THE_TIME ? potShot(chart, random) : pick(chart.open, random);
    case 3:
      return isWounded ? aim(chart, prior, random) : pick(chart.open, random);
    case 4:
      return isWounded || random() < HALF_THE_TIME ? aim(chart, prior, random) : pick(chart.open, random);
    case 5:
      return aim(chart, prior, random);
  }
}

export function chooseAction(
  { level, seat, options, view, memory = STRANGER }: AiTurn<BattleshipOptions, BattleshipView, Dossier>,
  { random }: AiMeans,
): BattleshipAction {
  if (view.phase === 'placing') {
    const fleet = view.fleet ?? [];
    const ships =
      level < HIDES_FROM
        ? completeFleet(fleet, options.touching, random)
        : hideFleet(fleet, options.touching, memory.haunts, random);
    return { type: 'place', ships };
  }

  const chart = drawChart(view.shots[seat], view.wrecks[opponent(seat)]);
  const prior = options.touching ? memory.habits : { ...memory.habits, touching: 0 };
  return { type: 'fire', cell: cellName(chooseTarget(level, chart, prior, random), SEA) };
}

export const fleetLearning: Learning<BattleshipOptions, BattleshipView, Dossier> = {
  fromLevel: 5,
  study: ({ past }) => ({
    habits: learnHabits(
      past.flatMap(({ seat, options, view }) =>
        view.fleets ? [{ fleet: view.fleets[seat], mayTouch: options.touching }] : [],
      ),
    ),
    haunts: learnHaunts(past.map(({ seat, view }) => view.shots[seat])),
  }),
};
