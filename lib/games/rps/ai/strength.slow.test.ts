import { expect, it } from 'vitest';
import { atLevel, netOf } from '../../../../bench/ai/rps/matches';
import { HELD_OUT, TUNING } from '../../../../bench/ai/rps/population';
import { anyHand, plus, type Strategy } from '../../../../bench/ai/rps/strategies';
import { mean, sample } from '../../../../bench/ai/statistics';
import { seededRandom } from '../../../../scripts/seeded-random';
import { AI_LEVELS } from '../../ai';
import { range } from '../../range';
import { handToThrow, learn, MOST_LOSS, startEnsemble, type Ensemble } from './ensemble';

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
