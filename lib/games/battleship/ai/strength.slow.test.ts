import { expect, it } from 'vitest';
import { uniform } from '../../../../bench/ai/battleship/fleets';
import { atLevel, shotsToSink } from '../../../../bench/ai/battleship/hunts';
import { afterGames } from '../../../../bench/ai/battleship/trials';
import { mean, sample } from '../../../../bench/ai/statistics';
import { AI_LEVELS } from '../../ai';
import { range } from '../../range';

it('needs fewer shots at each level', () => {
  const shots = AI_LEVELS.map((level) =>
    mean(sample(40, (random) => shotsToSink(atLevel(level, random), uniform(random)))),
  );
  for (const below of range(4)) expect(shots[below + 1]).toBeLessThan(shots[below]! - 2);
});

it('sinks a random fleet in under 45 shots at level 5', () => {
  expect(mean(sample(400, (random) => afterGames(0, uniform, random)))).toBeLessThan(45);
});
