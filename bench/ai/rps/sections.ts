import { AI_LEVELS } from '../../../lib/games/ai';
import { mean, meanWithError, sample } from '../statistics';
import { atLevel, netOf } from './matches';
import { HELD_OUT, TUNING, YARDSTICK } from './population';
import type { Strategy } from './strategies';

/** Each sample is the mean of one match against every member. */
function against(population: Record<string, Strategy>, strategy: Strategy, passes: number): string {
  const rivals = Object.values(population);
  return meanWithError(
    sample(passes, (random) => mean(rivals.map((rival) => netOf(strategy, rival, random)))),
    0,
  );
}

export function measurePopulation(): void {
  const matches = 20;
  for (const [title, population] of Object.entries({ 'tuned on': TUNING, 'held out': HELD_OUT })) {
    const members = Object.entries(population).map(([name, rival], index) => ({
      name,
      nets: sample(matches, (random) => netOf(atLevel(5), rival, random), index * matches),
    }));
    const passes = Array.from({ length: matches }, (_, pass) =>
      mean(members.map(({ nets }) => nets[pass] ?? NaN)),
    );
    const rows = [...members, { name: `all ${members.length} ${title}`, nets: passes }].map(
      ({ name, nets }) => [name, { matches, 'level 5 nets': meanWithError(nets, 0) }],
    );
    console.table(Object.fromEntries(rows));
  }
}

export function measureRpsLevels(): void {
  const passes = 5;
  const players = [
    ...AI_LEVELS.map((level) => [`level ${level}`, atLevel(level)] as const),
    ['yardstick', YARDSTICK] as const,
  ];
  const rows = players.map(([name, strategy]) => [
    name,
    {
      'matches each': passes,
      'tuned on': against(TUNING, strategy, passes),
      'held out': against(HELD_OUT, strategy, passes),
    },
  ]);
  console.table(Object.fromEntries(rows));
}

/** A match that ends level is half a point. */
export function measureRpsLadder(): void {
  const [matches, rounds] = [400, 100];
  const rows = AI_LEVELS.flatMap((level, index) => {
    const lower = AI_LEVELS[index - 1];
    if (!lower) return [];
    const shares = sample(
      matches,
      (random) => 50 + 50 * Math.sign(netOf(atLevel(level), atLevel(lower), random, rounds)),
    );
    return [[`${level} against ${lower}`, { matches, rounds, 'score, %': meanWithError(shares, 1) }]];
  });
  console.table(Object.fromEntries(rows));
}
