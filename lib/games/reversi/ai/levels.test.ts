import { expect, it } from 'vitest';
import { seededRandom } from '../../../../scripts/seeded-random';
import { reversi } from '../game';
import { start } from '../rules';
import { chooseMove } from './levels';

it('varies its opening at level 5', () => {
  const turn = { level: 5, seat: 0, options: { size: 8 }, view: reversi.view(start(8), 0) } as const;
  const cells = [1, 2, 3, 4, 5, 6].map(
    (seed) => chooseMove(turn, { random: seededRandom(seed), hasTime: () => false }).cell,
  );
  expect(new Set(cells).size).toBeGreaterThan(1);
});
