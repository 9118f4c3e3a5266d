import { mainTurns, moveOf } from '../../lib/games/reversi/puzzles/judge';
import type { ListedPuzzle, Puzzle } from '../../lib/games/reversi/puzzles/puzzle';
import { HEADINGS, listedPuzzle } from '../../lib/server/features/puzzles/list';

/** The solver's own moves in the main line. */
export const rightMoves = (puzzle: Puzzle) => mainTurns(puzzle).map(({ best }) => moveOf(best));

export const wrongMove = ({ turns }: Puzzle) => moveOf(turns['']!.at(-1)!);

/** The first puzzles of the list that fit. None is in the range of ratings that a daily puzzle comes from. */
export function puzzlesWhere(count: number, fits: (puzzle: ListedPuzzle) => boolean = () => true) {
  const found: ListedPuzzle[] = [];
  for (const { id } of HEADINGS.filter(({ rating }) => rating > 1600)) {
    if (fits(listedPuzzle(id)) && found.push(listedPuzzle(id)) === count) return found;
  }
  throw new Error('Too few puzzles fit');
}
