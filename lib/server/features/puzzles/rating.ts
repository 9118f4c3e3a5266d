/** A first try is a game of Elo between the solver and the puzzle. Each moves less, the more tries it has had. */
import { expectedScore } from '../../../match/elo';

export interface Rated {
  rating: number;
  tries: number;
}

const K = { solver: { first: 80, settled: 20 }, puzzle: { first: 40, settled: 8 } };
/** After this many tries, K is halfway from the first to the settled one. */
const HALFWAY = 10;

/** A newcomer's first puzzle is this much easier than their rating, and the gap closes over their first tries. */
const WARM_UP = { points: 500, tries: 6 };

function kOf({ first, settled }: (typeof K)['solver'], { tries }: Rated): number {
  return settled + (first - settled) / (1 + tries / HALFWAY);
}

/** What each gains. The solver's is whole points, and never none. */
export function rateTry(solver: Rated, puzzle: Rated, isSolved: boolean): { solver: number; puzzle: number } {
  const surprise = Number(isSolved) - expectedScore(solver.rating, puzzle.rating);
  const points = Math.max(1, Math.round(Math.abs(kOf(K.solver, solver) * surprise)));
  return { solver: isSolved ? points : -points, puzzle: -kOf(K.puzzle, puzzle) * surprise };
}

/** The rating of a puzzle that suits the solver. */
export function aimFor({ rating, tries }: Rated): number {
  return rating - WARM_UP.points * Math.max(0, 1 - tries / WARM_UP.tries);
}
