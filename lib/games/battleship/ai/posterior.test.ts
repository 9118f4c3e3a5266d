import { expect, it } from 'vitest';
import { spaced, uniform } from '../../../../bench/ai/battleship/fleets';
import { atLevel, hunt, USUAL } from '../../../../bench/ai/battleship/hunts';
import { seededRandom } from '../../../../scripts/seeded-random';
import { range } from '../../range';
import { sum } from '../../sum';
import { missingFrom, objectionTo } from '../fleet';
import type { BattleshipOptions } from '../rules';
import type { Fleet } from '../ships';
import { callShot, type Shot } from '../shot';
import { berthOf, BERTHS_OF, NO_HABITS, type Berth } from './berths';
import { drawChart } from './chart';
import { posterior } from './posterior';

const VARIANTS = [USUAL, { ...USUAL, nameOnHit: true }, { ...USUAL, touching: false }];

/** Every position of a hunt by a careless shooter, who leaves several ships wounded at once. */
function positions(options: BattleshipOptions, seed: number) {
  const random = seededRandom(seed);
  const fleet = (options.touching ? uniform : spaced)(random);
  const [all] = hunt(atLevel(2, random), fleet, options).shots;
  return range(all.length).map((count) => {
    const shots = all.slice(0, count);
    const wrecks = fleet.filter(({ ship }) =>
      shots.some((shot) => shot.result === 'sunk' && shot.ship === ship),
    );
    const prior = { ...NO_HABITS, touching: Number(options.touching) };
    return { fleet, shots, wrecks, ships: posterior(drawChart(shots, wrecks), prior) };
  });
}

/** Every way to place the ships afloat for which the rules would have called these very shots. */
function possibleFleets(shots: Shot[], wrecks: Fleet, options: BattleshipOptions) {
  const misses = shots.filter(({ result }) => result === 'miss');
  let fleets = [wrecks];
  for (const ship of missingFrom(wrecks)) {
    const clear = BERTHS_OF[ship]
      .map(({ placement }) => placement)
      .filter((placement) => misses.every(({ cell }) => !(callShot([placement], [], cell) as any).target));
    fleets = fleets.flatMap((fleet) =>
      clear.filter((each) => !objectionTo(each, fleet, options.touching)).map((each) => [...fleet, each]),
    );
  }
  return fleets.filter((fleet) =>
    shots.every((shot, index) => {
      if (shot.result === 'miss') return true;
      const called = callShot(fleet, shots.slice(0, index), shot.cell, options.nameOnHit);
      return called.ok && called.shot.result === shot.result && called.shot.ship === shot.ship;
    }),
  );
}

it.each(VARIANTS)(
  'gives each ship chances that add up to 1, and never rules out the truth, with %j',
  (options) => {
    for (const { fleet, ships } of range(8).flatMap((seed) => positions(options, seed))) {
      const truth = new Set<Berth>(fleet.map(berthOf));
      for (const candidates of ships) {
        expect(sum(candidates, ({ weight }) => weight)).toBeCloseTo(1);
        expect(candidates.find(({ berth }) => truth.has(berth))?.weight).toBeGreaterThan(0);
      }
    }
  },
);

it.each(VARIANTS)('is exact for the last ship and close for the last two, with %j', (options) => {
  const errors: number[][] = [[], []];
  for (const { shots, wrecks, ships } of range(6).flatMap((seed) => positions(options, seed))) {
    if (ships.length > 2 || shots.length % 3 !== 0) continue;
    const fleets = possibleFleets(shots, wrecks, options);
    const exact = ({ placement }: Berth) =>
      fleets.filter((fleet) => fleet.includes(placement)).length / fleets.length;
    // The share of the chance that is on the wrong berths.
    for (const candidates of ships)
      errors[ships.length - 1]!.push(
        sum(candidates, ({ berth, weight }) => Math.abs(weight - exact(berth))) / 2,
      );
  }

  const [last, lastTwo] = errors as [number[], number[]];
  expect(Math.min(last.length, lastTwo.length)).toBeGreaterThan(5);
  expect(Math.max(...last)).toBeCloseTo(0, 9);
  expect(sum(lastTwo, (error) => error) / lastTwo.length).toBeLessThan(0.05);
});
