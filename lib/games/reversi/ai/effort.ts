/** Where the top level spends its time: on the moves that decide the game. */
import type { Size } from '../board';
import type { Variation } from './deepen';
import { DISC } from './score';

/** Even a game that is decided is played well. */
const LEAST = 0.12;
/** The shares of the board that are empty when a move matters most, and when it matters half as much. */
const STAGE = { most: 0.42, half: 0.68 };
/** A move that this many rounds have agreed on seldom changes, and so gets only this share. */
const SETTLED = { rounds: 4, share: 0.6 };

/** The share of its budget that a search deserves, given the best line of each round so far. */
export function shareOfEffort(size: Size, empties: number, rounds: readonly Variation[]): number {
  const { score, cells } = rounds.at(-1)!;
  const open = empties / (size * size);
  const stage = 1 / (1 + Math.max(0, open - STAGE.most) / (STAGE.half - STAGE.most));
  // About how many discs the score has yet to move by.
  const doubt = 1.8 * size * Math.max(open, STAGE.most);
  const closeness = 1 / (1 + (score / DISC / doubt) ** 4);
  const isSettled = rounds.slice(-SETTLED.rounds).every((round) => round.cells[0] === cells[0]);
  return Math.max(LEAST, stage * closeness * (isSettled ? SETTLED.share : 1));
}
