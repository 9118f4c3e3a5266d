import { describe, expect, it } from 'vitest';
import { BLACK_MUST_PASS, cellsOf, WIPE_OUT } from '../../../e2e/support/transcripts';
import { legalCells, place, type Size } from './board';
import { reversi } from './game';
import { play, start } from './rules';

const drawn = (rows: string) => rows.replace(/\s/g, '');

function after(transcript: string, size: Size = 8) {
  return cellsOf(transcript).reduce((state, cell) => {
    const played = play(state, state.turn!, cell);
    if (!played.ok) throw new Error(played.rule);
    return played.state;
  }, start(size));
}

describe('the start', () => {
  it.each([
    [8, ['d3', 'c4', 'f5', 'e6']],
    [10, ['e4', 'd5', 'g6', 'f7']],
    [12, ['f5', 'e6', 'h7', 'g8']],
  ] as const)('of size %i has white on the a1 diagonal', (size, legal) => {
    const view = reversi.view(start(size), 'spectator');
    expect(view).toMatchObject({ legal, discs: [2, 2] });
    expect(view.board).toHaveLength(size * size);
    expect(view.board[(size / 2) * (size + 1)]).toBe('O');
  });
});

describe('a move', () => {
  it('flips every enclosed line, and no open one', () => {
    const before = drawn(`
      X--X--X-
      -O-O-O--
      --OOO---
      XOO-OOOO
      --OOO---
      -X-O----
      ---O----
      --------`);
    expect(place(before, 0, 27)).toBe(
      drawn(`
      X--X--X-
      -X-X-X--
      --XXX---
      XXXXOOOO
      --XOO---
      -X-O----
      ---O----
      --------`),
    );
  });

  it('does not wrap around an edge', () => {
    expect(legalCells(`------XO${'-'.repeat(56)}`, 0)).toEqual([]);
  });

  it.each([
    ['d4', 'cell-taken'],
    ['a1', 'flips-nothing'],
    ['i1', 'off-board'],
    ['a10', 'off-board'],
  ])('to %s is refused as %s', (cell, rule) => {
    expect(play(start(8), 0, cell)).toEqual({ ok: false, rule });
  });

  it('reads a10 as the tenth row', () => {
    const board = `${'-'.repeat(90)}-OX-------`;
    const played = play({ size: 10, board, turn: 0, legal: legalCells(board, 0), moves: '' }, 0, 'a10');
    expect(played).toMatchObject({ state: { board: `${'-'.repeat(90)}XXX-------` } });
  });
});

it('passes for a player with no move, and goes on', () => {
  const state = after(BLACK_MUST_PASS);
  expect(state.turn).toBe(1);
  expect(state.moves).toMatch(/ f8 pass$/);
  expect(reversi.outcome(state)).toBeNull();
});

it('ends when neither can move', () => {
  const state = after(WIPE_OUT);
  expect(reversi.view(state, 0)).toMatchObject({ discs: [13, 0], legal: [] });
  expect(reversi.outcome(state)).toEqual({ winner: 0 });
});
