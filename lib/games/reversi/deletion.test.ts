import { expect, it } from 'vitest';
import { branchAt, unprune } from './deletion';
import { endOf, grow, nodeAt, plant, prune, ROOT } from './tree';

const { tree } = grow({ ...plant({ size: 8, moves: 'f5d6c3d3' }), path: 'f5' }, ['f6', 'e6']);
const { tree: whole } = grow({ tree, path: 'f5d6' }, ['c5']);
const deleted = { tree: whole, path: 'f5d6' };

it('brings a branch back as it was, as the main line again', () => {
  expect(branchAt(deleted)).toHaveLength(4);
  expect(endOf(prune(deleted).tree, ROOT)).toBe('f5f6e6');
  expect(unprune(prune(deleted).tree, deleted)).toEqual(deleted);
});

it('keeps the moves that were played after the deletion', () => {
  const replayed = grow(prune(deleted), ['d6', 'c4']);
  const restored = unprune(grow({ ...replayed, path: 'f5' }, ['f4']).tree, deleted).tree;
  expect(nodeAt(restored, 'f5').children).toEqual(['f5d6', 'f5f6', 'f5f4']);
  expect(nodeAt(restored, 'f5d6').children).toEqual(['f5d6c3', 'f5d6c5', 'f5d6c4']);
});

it('undoes several deletions, the last first', () => {
  const second = prune(deleted);
  expect(unprune(unprune(prune(second).tree, second).tree, deleted)).toEqual(deleted);
});
