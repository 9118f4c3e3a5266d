import { describe, expect, it } from 'vitest';
import { cellName } from '../../lib/games/cell';
import { countDiscs, type Size } from '../../lib/games/reversi/board';
import { play, start, type ReversiState } from '../../lib/games/reversi/rules';
import { cellsOf } from '../support/transcripts';
import { lines } from './folder';

function after(state: ReversiState, cell: string) {
  const played = state.turn === null ? { ok: false as const, rule: 'over' } : play(state, state.turn, cell);
  if (!played.ok) throw new Error(`${cell} after "${state.moves}": ${played.rule}`);
  return played.state;
}

/** A pass uses a ply, and a finished game is one leaf. The rules pass by themselves, so a move can take two. */
function perft(state: ReversiState, depth: number): number {
  if (depth <= 0 || state.turn === null) return 1;
  if (depth === 1) return state.legal.length;
  return state.legal.reduce((leaves, cell) => {
    const next = after(state, cellName(cell, state.size));
    return leaves + perft(next, depth - (next.turn === state.turn ? 2 : 1));
  }, 0);
}

describe('perft', () => {
  const rows = lines('perft.tsv')
    .map((line) => line.split('\t').map(Number))
    .filter(([, depth]) => depth! <= 9);

  it('has nine depths for each size', () => expect(rows).toHaveLength(27));
  it.each(rows)('size %i, depth %i: %i leaves', (size, depth, leaves) => {
    expect(perft(start(size as Size), depth)).toBe(leaves);
  });
});

it('replays 4,000 tournament games to their recorded scores', () => {
  const games = lines('tournament-games.txt');
  expect(games).toHaveLength(4000);
  for (const game of games) {
    const [transcript, score] = game.split(' ');
    const end = cellsOf(transcript!).reduce(after, start(8));
    const [black, white] = countDiscs(end.board);
    // In tournaments the empty squares go to the winner, and a draw splits them.
    const blackScore = black === white ? 32 : black > white ? 64 - white : black;
    expect([end.turn, `${blackScore}-${64 - blackScore}`], transcript).toEqual([null, score]);
  }
});
