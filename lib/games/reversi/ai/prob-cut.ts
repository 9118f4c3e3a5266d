/** ProbCut: an evaluation or a shallow search that lands far to one side of `alpha` predicts that a deep search would too. */
import type { Position } from './position';
import { DISC } from './score';

/** How far a search trusts such predictions. Only one to the end of the game may be other than `usual`. */
export const CARE = { hasty: 0, usual: 1, wary: 2, exact: 3 } as const;
export type Care = (typeof CARE)[keyof typeof CARE];

/** By care, short of `exact`: how much wider the margins are. */
const WIDTHS = [0.6, 1, 1.5];

/** The margins for one more move on a full 8×8 board. A wider one has more discs at stake. */
const OF_EVALUATION = 4 * DISC;
const OF_SEARCH = 3 * DISC;

/** About half as deep, and with the same side making the last move. */
export function shallowDepth(depth: number): number {
  return 2 * (depth >> 2) + (depth & 1);
}

/**
 * How far from `alpha` a search of `shallow` moves must land, with 0 for the evaluation. A deeper search moves a
 * score by the root of the moves that it adds, and by more as the board fills.
 */
export function marginOf({ size, empties }: Position, depth: number, shallow: number, care: Care): number {
  const full = WIDTHS[care]! * (size / 8) * (shallow === 0 ? OF_EVALUATION : OF_SEARCH);
  return (full * (1 - empties / (size * size)) * Math.sqrt(depth - shallow)) | 0;
}
