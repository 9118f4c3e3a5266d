import { expect, it } from 'vitest';
import { cellIndex, cellName } from '../../cell';
import { movesOf, statesOf } from '../line';
import { imageOf, SYMMETRIES } from '../symmetry';
import { NAMED_OPENINGS, openingName } from './named';

const nameOf = (moves: string) => openingName({ size: 8, moves });

it('knows at least 40 openings, each legal and told from the others in all four orientations', () => {
  const all = Object.entries(NAMED_OPENINGS);
  expect(all.length).toBeGreaterThanOrEqual(40);
  for (const [name, line] of all) {
    const turned = SYMMETRIES.map((symmetry) =>
      movesOf(line)
        .map((move) => cellName(imageOf(cellIndex(move, 8)!, symmetry, 8), 8))
        .join(''),
    ).filter((moves) => statesOf({ size: 8, moves }).length > movesOf(line).length);
    expect(turned.map(nameOf)).toEqual([name, name, name, name]);
  }
});

it.each([
  ['c4e3f6e6f5', 'tiger'],
  ['c4e3f4c5d6f3e6c3d3e2', 'rose'],
  ['c4c3d3c5f6', 'buffalo'],
  // The position after f5 f6 e6 is its own mirror image, so each diagonal opening has two forms.
  ['f5f6e6d6c3', 'buffalo'],
  // A game keeps the last name that it had.
  ['f5d6c3d3c4f4c5b3c2e3d2c6b4a4g3', 'roseBill'],
  ['f5', undefined],
  ['', undefined],
])('calls %j %s', (moves, name) => {
  expect(nameOf(moves)).toBe(name);
});

it('names nothing on a larger board', () => {
  expect(openingName({ size: 10, moves: 'g6e7d4e4d5' })).toBeUndefined();
});
