import { expect, it } from 'vitest';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { countDiscs, EMPTY, legalCells, place } from '../../lib/games/reversi/board';
import { movesOf, statesOf, type Line } from '../../lib/games/reversi/line';
import { judge, scoreFor } from '../../lib/games/reversi/review';
import { opponent, type Seat } from '../../lib/games/seat';
import { jobsOf, verdictOn } from '../../lib/server/features/coach/verdicts';
import { lines } from './folder';

const games = lines('tournament-games.txt').map((line) => line.split(' ') as [string, string]);
const sample = [
  ...games.filter(([moves], index) => moves.length === 120 && index % 200 === 0).slice(0, 7),
  // These end with an empty cell, so their last 18 moves begin one sooner.
  ...games.filter(([moves]) => moves.length === 118).slice(0, 3),
];

/** Plain alpha-beta on the rules, which shares nothing with the engine. */
function solve(board: string, seat: Seat, alpha = -64, beta = 64): number {
  const cells = legalCells(board, seat);
  if (cells.length === 0) {
    if (legalCells(board, opponent(seat)).length > 0) return 0 - solve(board, opponent(seat), -beta, -alpha);
    const [black, white] = countDiscs(board);
    return scoreFor(seat, Math.sign(black - white) * (64 - 2 * Math.min(black, white)));
  }
  for (const cell of cells) {
    if (alpha < beta)
      alpha = Math.max(alpha, 0 - solve(place(board, seat, cell), opponent(seat), -beta, -alpha));
  }
  return alpha;
}

it('samples 10 games', () => expect(sample).toHaveLength(10));

it.each(sample)('the last 18 moves of the review of %s are exact', async (moves, result) => {
  const line: Line = { size: 8, moves };
  const verdicts = [];
  for (const [ply, job] of jobsOf(line).entries()) {
    // The moves before them are not under test, so they get a glance.
    const depth = ply < movesOf(moves).length - 18 ? 1 : undefined;
    verdicts.push(await verdictOn(job, async () => analyse(job.board, job.seat, { ...job, depth })));
  }
  const { positions, mistakes, total } = judge(line, verdicts);
  const [black, white] = result.split('-').map(Number);
  expect(positions.at(-1)!.score).toBe(black! - white!);

  const states = statesOf(line);
  for (let ply = total - 18; ply < total; ply++) {
    const { board, turn } = states[ply - 1]!;
    const solved = analyse(board, turn!, { everyMove: true });
    const costOf = (cell?: string) => solved.score - solved.moves.find(({ move }) => move === cell)!.score;
    const verdict = positions[ply - 1]!;
    expect([solved.exact, verdict.exact, verdict.score, costOf(verdict.line[0])]).toEqual([
      true,
      true,
      scoreFor(turn!, solved.score),
      0,
    ]);
    if (board.split(EMPTY).length <= 9) expect(scoreFor(turn!, verdict.score)).toBe(solve(board, turn!) + 0);

    const cost = costOf(movesOf(moves)[ply - 1]);
    const isMistake = cost >= 3 || Math.sign(solved.score - cost) < Math.sign(solved.score);
    expect(mistakes.filter((mistake) => mistake.ply === ply)).toMatchObject(
      isMistake ? [{ cost, exact: true }] : [],
    );
  }
});
