import { expect, it } from 'vitest';
import { atLevel, netOf } from '../../../../bench/ai/rps/matches';
import { HELD_OUT, TUNING } from '../../../../bench/ai/rps/population';
import { alternating, anyHand, plus, type Strategy } from '../../../../bench/ai/rps/strategies';
import { mean, sample } from '../../../../bench/ai/statistics';
import { seededRandom } from '../../../../scripts/seeded-random';
import { AI_LEVELS } from '../../ai';
import { range } from '../../range';
import type { Seat } from '../../seat';
import { rps } from '../game';
import { HANDS, start, throwHand, type Hand, type RpsOptions } from '../rules';
import { handToThrow, learn, MOST_LOSS, startEnsemble, type Ensemble } from './ensemble';
import { chooseHand, handLearning } from './levels';
import { extend, precedents, startTrail, TRAIL_ROUNDS } from './trail';

it('nets over 300 a match against players that it was not tuned on, and loses to none', () => {
  const nets = Object.values(HELD_OUT).map((rival, seed) => netOf(atLevel(5), rival, seededRandom(seed)));
  expect(mean(nets)).toBeGreaterThan(300);
  // Two standard deviations of random play.
  expect(Math.min(...nets)).toBeGreaterThan(-52);
});

it('wins more at each level', () => {
  const rivals = ['one hand', 'loop of 7', 'stays on a win', 'pairs', 'matches both'].map(
    (name) => TUNING[name]!,
  );
  const nets = AI_LEVELS.map((level) =>
    mean(rivals.map((rival, seed) => netOf(atLevel(level), rival, seededRandom(seed), 300))),
  );
  for (const below of range(4)) expect(nets[below + 1]).toBeGreaterThan(nets[below]! + 10);
});

/** Runs the very same ensemble, and so knows each throw that is not random. `bait` is what it does with the rest. */
function insider(bait: (twin: Ensemble) => number | null, twin = startEnsemble()): Strategy {
  return (random) => (own, rival) => {
    if (own.length > 0) learn(twin, { mine: rival.at(-1)!, theirs: own.at(-1)! });
    const known = handToThrow(twin);
    return known === null ? (bait(twin) ?? anyHand(random)) : plus(known, 1);
  };
}

it.each([
  ['beats every throw that it can', () => null],
  ['lures it out of random play', ({ verdict }: Ensemble) => plus(verdict.hand, -1)],
])('limits its loss to a player who has its source code and %s', (_, bait) => {
  const nets = sample(2, (random) => {
    const twin = startEnsemble();
    const net = netOf(atLevel(5), insider(bait, twin), random);
    expect(twin.balance).toBeLessThan(0);
    expect(twin.balance).toBeGreaterThanOrEqual(-MOST_LOSS);
    return net;
  });
  expect(mean(nets)).toBeGreaterThan(-2 * MOST_LOSS);
});

it('comes out of random play when a habit shows', () => {
  const rival = alternating(300, TUNING.random!, TUNING['loop of 7']!);
  expect(netOf(atLevel(5), rival, seededRandom(1), 600)).toBeGreaterThan(200);
});

it('finds the nearest of the longest precedents, also once its trail has wrapped round', () => {
  const trail = startTrail();
  for (const theirs of [...range(TRAIL_ROUNDS - 6).map(() => 0), 2, 1, 2, 0, 1, 2, 0, 0, 2, 1, 2])
    extend(trail, { mine: 0, theirs });
  expect(precedents(trail, ['theirs'], [2, 4, 6, TRAIL_ROUNDS])).toEqual([0, 2, 5, 8]);
});

/** The first throw in a new match, after games in which the other player, in `seat`, always opened with scissors. */
function openings(options: RpsOptions, seat: Seat): Hand[] {
  return range(10).map((seed) => {
    const random = seededRandom(seed);
    const past = range(12).map(() => {
      let state = start({ bestOf: 3 });
      while (!state.isOver) {
        const hand = state.played === 0 ? 'scissors' : HANDS[anyHand(random)]!;
        state = throwHand(throwHand(state, seat, hand), seat ? 0 : 1, HANDS[anyHand(random)]!);
      }
      return { seat, options: state.options, view: rps.view(state, 'spectator') };
    });
    const turn = { level: 5, seat: 0, options, view: rps.view(start(options), 0) } as const;
    const memory = handLearning.study({ past, history: [] }, turn);
    return chooseHand({ ...turn, memory }, { random, hasTime: () => true }).hand;
  });
}

it.each([0, 1] as const)(
  'remembers how a player in seat %i opens short matches, for short matches alone',
  (seat) => {
    const rocks = (options: RpsOptions) => openings(options, seat).filter((hand) => hand === 'rock').length;
    expect(rocks({ bestOf: 3 })).toBeGreaterThanOrEqual(8);
    expect(rocks({ rounds: 1000 })).toBeLessThanOrEqual(6);
  },
);
