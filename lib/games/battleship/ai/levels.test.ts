import { describe, expect, it } from 'vitest';
import {
  allAcross,
  alongEdges,
  spaced,
  touchingEdges,
  uniform,
} from '../../../../bench/ai/battleship/fleets';
import {
  atLevel,
  fleetOf,
  hunt,
  pastWith,
  shotsToSink,
  USUAL,
  winnerOf,
} from '../../../../bench/ai/battleship/hunts';
import { afterGames, costOfFleet } from '../../../../bench/ai/battleship/trials';
import { mean, sample } from '../../../../bench/ai/statistics';
import { seededRandom } from '../../../../scripts/seeded-random';
import { AI_LEVELS } from '../../ai';
import { cellDistance, cellIndex } from '../../cell';
import { range } from '../../range';
import { cellsUnder, objectionTo } from '../fleet';
import { battleship } from '../game';
import { start } from '../rules';
import { learnHabits } from './habits';

describe('the room’s options', () => {
  const flags = [false, true];
  const every = flags.flatMap((touching) =>
    flags.flatMap((shootAgain) => flags.map((nameOnHit) => ({ touching, shootAgain, nameOnHit }))),
  );

  it.each(every)('are obeyed at every level, whatever the past, with %j', (options) => {
    const random = seededRandom(1);
    const past = range(5).map(() => pastWith(alongEdges(random)));
    for (const level of AI_LEVELS)
      expect([0, 1]).toContain(winnerOf([atLevel(level, random, past), atLevel(5, random)], options));
  });

  it('spare it every shot beside a wreck when ships may not touch', () => {
    const wasted = sample(20, (random) => {
      const fleet = spaced(random);
      const [shots] = hunt(atLevel(5, random), fleet, { ...USUAL, touching: false }).shots;
      return fleet.flatMap((placement) =>
        shots
          .slice(shots.findIndex(({ ship }) => ship === placement.ship) + 1)
          .filter(({ cell }) =>
            cellsUnder(placement).some((part) => cellDistance(part, cellIndex(cell, 10)!, 10) === 1),
          ),
      ).length;
    });
    expect(Math.max(...wasted)).toBe(0);
  });
});

describe('against a returning player', () => {
  it.each([
    ['along the edges', alongEdges, 27],
    ['touching an edge', touchingEdges, 35],
    ['all across', allAcross, 42],
  ])('it learns that ships lie %s', (_, placer, most) => {
    expect(mean(sample(20, (random) => afterGames(20, placer, random)))).toBeLessThan(most);
  });

  it('it hardly misses a fleet that it has seen three times', () => {
    const shots = sample(10, (random) => {
      const favourite = uniform(random);
      return afterGames(3, () => favourite, random);
    });
    expect(mean(shots)).toBeLessThan(19);
  });

  it('it sees a habit of leaving gaps, unless the rules forced them', () => {
    const random = seededRandom(1);
    const touching = (placer: typeof spaced, mayTouch: boolean) =>
      learnHabits(range(20).map(() => ({ fleet: placer(random), mayTouch }))).touching;
    expect(touching(spaced, true)).toBeLessThan(0.1);
    expect(touching(spaced, false)).toBeCloseTo(1);
    expect(touching(uniform, true)).toBeCloseTo(1, 0);
  });

  it('it makes little of chance', () => {
    const ratios = sample(20, (random) => {
      const { weights } = learnHabits(range(20).map(() => ({ fleet: uniform(random), mayTouch: true })));
      const carrier = [...weights.subarray(0, 120)];
      return Math.max(...carrier) / Math.min(...carrier);
    });
    expect(mean(ratios)).toBeLessThan(2);
  });

  it('it learns from a game that ended before the fleet was whole', () => {
    const random = seededRandom(1);
    const fleet = uniform(random);
    const past = [pastWith(fleet.slice(0, 2)), pastWith([])];
    expect(shotsToSink(atLevel(5, random, past), fleet)).toBeLessThan(70);
  });

  it('it hides away from where they look first', () => {
    const random = seededRandom(1);
    const shots = range(20).map((index) => ({
      cell: `${'ab'[index % 2]}${(index >> 1) + 1}`,
      result: 'miss' as const,
    }));
    const game = pastWith(uniform(random));
    const past = range(10).map(() => ({ ...game, view: { ...game.view, shots: [shots, []] as const } }));
    const inFirstColumns = (player: ReturnType<typeof atLevel>) =>
      range(50)
        .flatMap(() => fleetOf(player).flatMap(cellsUnder))
        .filter((cell) => cell % 10 < 2).length;
    expect(inFirstColumns(atLevel(5, random, past))).toBeLessThan(inFirstColumns(atLevel(5, random)) / 5);
  });
});

describe('its own fleets', () => {
  it('cost a density shooter at least 48 shots', () => {
    expect(mean(sample(300, (random) => costOfFleet(5, 0, random)))).toBeGreaterThan(48);
  });

  it('can complete one that is begun', () => {
    const options = { ...USUAL, touching: false };
    const random = seededRandom(1);
    const begun = spaced(random).slice(1, 3);
    const view = battleship.view({ ...start(options), fleets: [begun, []] }, 0);
    const { ships } = atLevel(5, random)(view, 0, options) as { ships: typeof begun };
    expect(ships.map((ship) => objectionTo(ship, begun, false))).toEqual([null, null, null]);
  });
});
