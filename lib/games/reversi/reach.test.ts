import { expect, it } from 'vitest';
import { seededRandom } from '../../../scripts/seeded-random';
import { range } from '../range';
import { place, startingBoard } from './board';
import { statesOf } from './line';
import { canFollow } from './reach';
import { cellName } from '../cell';
import { play, start } from './rules';
import { imageOf } from './symmetry';

const after = (moves: string) => {
  const { board, turn } = statesOf({ size: 8, moves }).at(-1)!;
  return { size: 8 as const, board, turn: turn! };
};

it.each([
  ['f5d6c3', 'yes'],
  ['f5d6c3d3c4', 'yes'],
  ['e6f4c3', 'yes'],
  ['f5d6', 'no'],
  ['f5d6c5', 'no'],
  ['f5f6e6f4e3', 'no'],
])('from f5d6c3, %s: %s', (moves, verdict) => {
  expect(canFollow(after('f5d6c3'), after(moves).board)).toBe(verdict);
});

it('tells apart the same cells in other colours, and another size of board', () => {
  const origin = after('f5d6c3');
  expect(canFollow(origin, origin.board.replace('X', 'O'))).toBe('no');
  expect(canFollow(origin, place(startingBoard(10), 0, 34))).toBe('no');
});

it.each([8, 12] as const)(
  'never rules out a later position of a game on %i, however it is turned',
  (size) => {
    const random = seededRandom(size);
    const states = [start(size)];
    for (let state = states[0]!; state.turn !== null; states.push(state)) {
      const cell = state.legal[Math.floor(random() * state.legal.length)]!;
      state = (play(state, state.turn, cellName(cell, size)) as any).state;
    }
    for (const run of range(48)) {
      const at = Math.floor(random() * (states.length - 1));
      const ahead = run % 2 ? run % 4 : Math.floor(random() * states.length);
      const { board } = states[Math.min(at + ahead, states.length - 1)]!;
      const image = range(board.length)
        .map((cell) => board[imageOf(cell, run % 8, size)])
        .join('');
      const shown = run % 3 ? image : image.replace(/[XO]/g, (disc) => (disc === 'X' ? 'O' : 'X'));
      const verdict = canFollow({ ...states[at]!, turn: states[at]!.turn! }, shown);
      expect(ahead < 4 ? ['yes'] : ['yes', 'perhaps']).toContain(verdict);
    }
  },
);
