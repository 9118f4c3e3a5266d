import { describe, expect, it } from 'vitest';
import { cellName } from '../cell';
import { statesOf, type Line } from './line';
import { judge, weighTry } from './review';

const LINE: Line = { size: 8, moves: 'f5d6c3d3c4f4' };

/** A review in which the engine had these scores for Black, and would have played another move unless it `agrees`. */
function judged(scores: number[], { line = LINE, exact = false, agrees = [] as number[] } = {}) {
  const played = line.moves.match(/\w\d+|--/g)!;
  const states = statesOf(line);
  const positions = scores.map((score, index) => {
    const legal = states[index]!.legal.map((cell) => cellName(cell, line.size));
    const best = agrees.includes(index + 1) ? played[index] : legal.find((cell) => cell !== played[index]);
    return { score, exact, line: [best!] };
  });
  return judge(line, positions);
}

describe('a mistake', () => {
  it('is graded by what it cost its own side', () => {
    expect(judged([0, -2, 1, -5, 7, 9, 9]).mistakes).toMatchObject([
      { ply: 2, seat: 1, move: 'd6', better: 'f4', cost: 3, grade: 'inaccuracy' },
      { ply: 3, seat: 0, move: 'c3', cost: 6, grade: 'mistake' },
      { ply: 4, seat: 1, move: 'd3', cost: 12, grade: 'blunder' },
    ]);
  });

  it('is never a move of the opening that a match started from, which does not count for accuracy either', () => {
    const review = judged([0, -9, 0, -5, 7, 7, 7], { line: { ...LINE, openingMoves: 3 } });
    expect([review.mistakes.map(({ ply }) => ply), review.accuracy[0]]).toEqual([[4], 100]);
  });

  it('must cost more on a larger board', () => {
    const line: Line = { size: 12, moves: 'f5e5' };
    expect(judged([0, -4, 8], { line }).mistakes).toMatchObject([{ ply: 2, cost: 12, grade: 'mistake' }]);
  });

  it('is never the engine’s own choice, or a turn lost to the clock', () => {
    expect(judged([0, -20], { agrees: [1] }).mistakes).toEqual([]);
    expect(judged([0, 0, 20], { line: { size: 8, moves: 'f5--' } })).toMatchObject({
      mistakes: [],
      accuracy: [100, null],
    });
  });

  it('of any size counts once it is proved to change the result', () => {
    expect(judged([0, -2]).mistakes).toEqual([]);
    expect(judged([0, -2], { exact: true }).mistakes).toMatchObject([
      { cost: 2, exact: true, grade: 'mistake' },
    ]);
  });
});

it('accuracy halves for every four discs that a move costs', () => {
  expect(judged([0, -4, -4, -12, -12, -12, -12]).accuracy).toEqual([Math.round((50 + 25 + 100) / 3), 100]);
});

it.each([
  ['the loser’s last fall behind, not the largest', [2, -20, 4, -3, -3, -3, -3], 3],
  ['what most hurt the chances of a loser who was never ahead', [-1, -9, -9, -30, -30, -64, -64], 3],
  ['no mere inaccuracy, though it lost the lead', [1, -2, -2, -20, -20, -20, -20], 3],
  ['the last win thrown away in a draw', [0, 0, 8, 0, 0, 0, 0], 3],
  ['nowhere in a flawless game', [0, 0, 0, 0, 0, 0, 0], null],
  ['unknown until the review is done', [2, -20], null],
])('the turning point is %s', (_, scores, ply) => {
  expect(judged(scores).turningPoint).toBe(ply);
});

it('a second try is right when it is as good, or too close to tell', () => {
  const moves = [5, 4, 3, 1].map((score, row) => ({ move: `a${row + 1}`, score, line: [] }));
  const costs = (exact: boolean) =>
    moves.map(({ move }) => weighTry({ better: 'a2' }, move, { moves, exact }).cost);
  expect(costs(false)).toEqual([0, 0, 0, 3]);
  expect(costs(true)).toEqual([0, 0, 1, 3]);
});
