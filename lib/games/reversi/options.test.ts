import { expect, it } from 'vitest';
import { reversi } from './game';

/** Black takes every disc with the ninth move. */
const WIPEOUT = 'd3c3b3d2e1d6d7e3f4';

it.each([
  [{}, { size: 8 }],
  [{ opening: ' ' }, { size: 8 }],
  [{ opening: ' Random\n' }, { size: 8, opening: 'random' }],
  [{ opening: 'F5, d6\r\nC3' }, { size: 8, opening: 'f5d6c3' }],
  [
    { size: 10, opening: 'g6' },
    { size: 10, opening: 'g6' },
  ],
])('reads the options %j', (input, expected) => {
  expect(reversi.options.parse(input)).toStrictEqual(expected);
});

it.each([
  [{ opening: 'tiger' }, { message: 'opening' }],
  [{ opening: 'f5d' }, { message: 'opening' }],
  [{ opening: 'f5--c3' }, { message: 'opening' }],
  [{ opening: 'f5d6a1' }, { message: 'illegalMove', params: { number: 3, move: 'a1' } }],
  [{ opening: 'd3', size: 12 }, { message: 'illegalMove' }],
  [{ opening: 'random', size: 10 }, { message: 'randomOpeningSize' }],
  [{ opening: WIPEOUT }, { message: 'openingEnds' }],
  [{ opening: 'f5'.repeat(501) }, { code: 'too_big' }],
  [{ opening: 8 }, { code: 'invalid_type' }],
])('refuses bad opening %#, naming the cause', (input, issue) => {
  expect(reversi.options.safeParse(input).error?.issues).toMatchObject([{ path: ['opening'], ...issue }]);
});

it('refuses a bad size beside an opening without playing it', () => {
  expect(reversi.options.safeParse({ size: 9, opening: 'f5' }).error?.issues).toMatchObject([
    { path: ['size'] },
  ]);
});

it('passes inside an opening for a side that has no move', () => {
  const state = reversi.start(reversi.options.parse({ opening: 'd3c3b3b2f5a3a1c1' }));
  expect([state.moves, reversi.toAct(state)]).toEqual(['d3 c3 b3 b2 f5 a3 a1 c1 pass', [1]]);
});

it('does not start before a random opening has been drawn', () => {
  expect(() => reversi.start({ size: 8, opening: 'random' })).toThrow(RangeError);
});
