import { expect, it } from 'vitest';
import { candidates, isBalanced } from '../../../../scripts/openings/candidates';
import { seededRandom } from '../../../../scripts/seeded-random';
import { reversi } from '../game';
import { canonical } from '../symmetry';
import balanced from './balanced.json';

it('holds 3,000 legal lines of eight moves, which end in different positions however they are turned', () => {
  const states = balanced.map((opening) => reversi.start({ size: 8, opening }));
  expect(states.filter(({ moves, turn }) => !/^([a-h][1-8] ?){8}$/.test(moves) || turn !== 0)).toEqual([]);
  expect(new Set(states.map(({ board }) => canonical(board, 8))).size).toBe(balanced.length);
  expect(balanced.length).toBeGreaterThanOrEqual(3000);
});

it('begins as its script would with the engine as it is now', () => {
  const made = [];
  for (const candidate of candidates(seededRandom(1))) {
    if (isBalanced(candidate) && made.push(candidate.moves) === 2) break;
  }
  expect(made).toEqual(balanced.slice(0, 2));
});
