import type { Analysis } from '../ai/analyse';
import { setupOf } from '../line';
import { leastCost, weighTry, type Mistake } from '../review';
import type { ReversiState } from '../rules';
import { joinLine } from './judge';
import type { Puzzle } from './puzzle';

/**
 * The position before a mistake, as a puzzle of one move. It accepts what the review's "try again" does. Null if
 * `analysis`, which scores every move and looks further than the review, finds little wrong with the move.
 */
export function puzzleFromMistake(
  mistake: Mistake,
  before: ReversiState,
  last: string | null,
  analysis: Analysis,
): Puzzle | null {
  const shortfall = (move: string): number => weighTry(mistake, move, analysis).cost;
  if (shortfall(mistake.move) < (analysis.exact ? 1 : leastCost('inaccuracy', before.size))) return null;
  // The review's better move decides what is right, but it may not be the best, from which `lead` is counted.
  const best = { better: analysis.move ?? mistake.better };
  const choices = analysis.moves.map(({ move, line }) => ({
    line: joinLine(line),
    cost: shortfall(move) === 0 ? 0 : weighTry(best, move, analysis).cost,
  }));
  return {
    ...setupOf(before),
    last,
    goal: 'best',
    lead: analysis.exact ? analysis.score : null,
    turns: { '': choices },
  };
}
