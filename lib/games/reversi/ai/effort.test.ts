import { expect, it } from 'vitest';
import { shareOfEffort } from './effort';
import { DISC } from './score';

const shareAt = (empties: number, discs: number, moves: number[]) =>
  shareOfEffort(
    8,
    empties,
    moves.map((cell) => ({ score: discs * DISC, cells: [cell] })),
  );

it('spends everything on a close choice before the ending, and less early, when decided, or when sure', () => {
  expect(shareAt(26, 0, [1, 1, 1, 2])).toBe(1);
  expect(shareAt(50, 0, [1, 1, 1, 2])).toBeLessThan(0.5);
  expect(shareAt(26, 0, [2, 1, 1, 1, 1])).toBe(0.6);
  expect([shareAt(26, 20, [1, 2]), shareAt(26, -64, [1, 2])]).toEqual([0.12, 0.12]);
});
