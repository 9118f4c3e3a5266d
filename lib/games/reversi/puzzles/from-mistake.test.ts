import { expect, it } from 'vitest';
import { analyse } from '../ai/analyse';
import { readEntry } from './entry';
import { puzzleFromMistake } from './from-mistake';
import { judgeMoves, startOf } from './judge';
import entries from './list.json';

it('tells the true result of a wrong move, also where the review’s better move is not the best', () => {
  const ending = entries
    .slice(0, 200)
    .map(readEntry)
    .find(({ lead, turns }) => lead !== null && new Set(turns['']!.map(({ cost }) => cost)).size > 2)!;
  const before = startOf(ending);
  const analysis = analyse(before.board, before.turn!, { everyMove: true });
  const [best, worst] = [analysis.moves[0]!, analysis.moves.at(-1)!];
  const better = analysis.moves.find(({ score }) => score < best.score)!;
  const mistake = { ply: 1, seat: before.turn!, move: worst.move, better: better.move };

  const puzzle = puzzleFromMistake(
    { ...mistake, cost: 6, exact: false, grade: 'mistake' },
    before,
    null,
    analysis,
  )!;
  for (const { move } of [best, better]) expect(judgeMoves(puzzle, [move]).status).toBe('solved');
  expect(judgeMoves(puzzle, [worst.move])).toMatchObject({
    refutation: { lead: worst.score, cost: best.score - worst.score },
  });
});
