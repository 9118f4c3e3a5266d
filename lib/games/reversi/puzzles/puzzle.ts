/** A puzzle is a position, and the engine's verdict on every move at each of the solver's turns. Judging needs no search. */
import type { Setup } from '../line';

/** To win or to draw is proved. The best move is the one that a search finds clearly best. */
export const GOALS = ['win', 'draw', 'best'] as const;
export type Goal = (typeof GOALS)[number];

export const THEMES = [
  'middle',
  'ending',
  'corner',
  'defence',
  'sacrifice',
  'xSquare',
  'wedge',
  'quiet',
  'mobility',
  'pass',
  'parity',
] as const;
export type Theme = (typeof THEMES)[number];

export function themeNamed(name: unknown): Theme | undefined {
  return THEMES.find((theme) => theme === name);
}

export type Choice = {
  /** The move and the best play after it, run together, with no passes. */
  line: string;
  /** In discs of final lead. A right move costs 0. */
  cost: number;
};

/** Plain JSON, as the database stores it. */
export type Puzzle = Pick<Setup, 'board' | 'toMove'> & {
  /** The move that led here, if there was one. */
  last: string | null;
  goal: Goal;
  /** The solver's final lead with best play, or null where it is not proved. Costs are then estimates too. */
  lead: number | null;
  /** Every legal move, best first, by the solver's moves so far, run together. A right move with no turn after it solves. */
  turns: Record<string, Choice[]>;
};

export interface ListedPuzzle extends Puzzle {
  id: string;
  /** What it starts from, before anyone has tried it. */
  rating: number;
  themes: Theme[];
}
