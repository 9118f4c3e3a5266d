import type { Meeting } from './meeting';
import type { HeadToHead, Tally } from './scoring';

export interface Competitor extends Tally {
  userId: string;
}

/** A competitor who is ready for a game. */
export interface Waiter extends Competitor {
  waitedMs: number;
}

/** A running tournament, as its format needs it for pairing. */
export interface Situation {
  /** Everyone who has not withdrawn. */
  active: readonly Competitor[];
  /** Those of them who are neither playing nor resting. */
  waiters: readonly Waiter[];
  /** The games that were drawn or started and have no outcome, oldest first. */
  undecided: readonly Meeting[];
  mayMeet: (oneId: string, otherId: string) => boolean;
}

export interface Plan {
  /** To start now: some of `undecided`, or new ones. */
  games: Meeting[];
  /** Who sits out and scores a win for it. */
  byes: string[];
}

/** All that differs from one kind of tournament to another. */
export interface Format {
  leastEntrants: number;
  mostEntrants: number;
  /** So many no-shows in a row withdraw a player, so that others do not wait out their clock game after game. */
  missesToWithdraw: number;
  takesLateEntries: boolean;
  /** Whether it stops pairing after its `minutes`. */
  isTimed: boolean;
  /** The games that are fixed at the start. */
  draw(ids: readonly string[]): (Meeting & { round: number })[];
  plan(situation: Situation): Plan;
  /** Asked when every game so far has an outcome. */
  isOver(situation: Situation): boolean;
  tiebreak(player: Competitor, field: readonly Competitor[], scored: HeadToHead): number;
}
