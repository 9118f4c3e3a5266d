import { expect, it } from 'vitest';
import { cursorIn, cursorQuery, recordIn, recordQuery } from './link';
import { endOf, forkFrom, grow, plant, promote, prune, ROOT } from './tree';

const GAME = 'f5d6c3d3';
const { tree } = plant({ size: 8, moves: GAME });
const aside = grow({ tree, path: 'f5' }, ['f6', 'e6']);

it('another line leaves the game as it is, until it is promoted', () => {
  expect([aside.path, endOf(aside.tree, ROOT), forkFrom(aside, GAME).path]).toEqual(['f5f6e6', GAME, 'f5']);
  expect(endOf(promote(aside).tree, ROOT)).toBe('f5f6e6');
});

it('follows a move that it has, and stops before one that is not legal', () => {
  expect(grow({ tree, path: ROOT }, ['f5', 'd6', 'a1', 'c3'])).toEqual({ tree, path: 'f5d6' });
});

it('deleting a move takes all that follows it', () => {
  expect(prune({ ...aside, path: 'f5f6' })).toEqual({ tree, path: 'f5' });
});

it.each([
  '',
  'moves=f5d6c3d3',
  'moves=f5d6c3d3&ply=0',
  'moves=f5d6c3d3&black=Zo%C3%AB+%26+Co&ply=1&then=f6e6',
  'size=12&moves=f5--h7',
  'moves=f5d6c3&end=white-surrender&Event=Cup&Date=2024.03.11&times=_0_1500',
  'moves=f5d6&Result=0-1&ply=1',
  `board=OX${'-'.repeat(98)}&turn=O&moves=c1`,
])('the link %j leads to the position that it was made from', (text) => {
  const query = new URLSearchParams(text);
  const record = recordIn(query)!;
  expect(
    String(
      new URLSearchParams({
        ...recordQuery(record),
        ...cursorQuery(cursorIn(query, record), record.moves),
      } as any),
    ),
  ).toBe(text);
});

it.each(['moves=f5a1', 'moves=f5d', 'size=9', 'board=XO', `board=${'X'.repeat(64)}&turn=Z`])(
  '%j is no game',
  (text) => {
    expect(recordIn(new URLSearchParams(text))).toBeNull();
  },
);
