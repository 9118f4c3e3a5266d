import { expect, it } from 'vitest';
import { atLevel, netOf } from '../../../../bench/ai/rps/matches';
import { TUNING } from '../../../../bench/ai/rps/population';
import { alternating, anyHand } from '../../../../bench/ai/rps/strategies';
import { seededRandom } from '../../../../scripts/seeded-random';
import { range } from '../../range';
import type { Seat } from '../../seat';
import { rps } from '../game';
import { HANDS, start, throwHand, type Hand, type RpsOptions } from '../rules';
import { chooseHand, handLearning } from './levels';
import { extend, precedents, startTrail, TRAIL_ROUNDS } from './trail';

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
