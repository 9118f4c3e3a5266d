import type { Fixture, Meeting } from './meeting';
import type { Competitor } from './scoring';
import type { TiebreakName } from './tiebreaks';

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
  /** The games that were drawn or started and have no outcome, in order of rounds. */
  undecided: readonly Meeting[];
  mayMeet: (oneId: string, otherId: string) => boolean;
}

/** All that differs from one kind of tournament to another. */
export interface Format {
  leastEntrants: number;
  mostEntrants: number;
  /** So many no-shows in a row withdraw a player, so that others do not wait out their clock game after game. */
  missesToWithdraw: number;
  takesLateEntries: boolean;
  /** Whether it pairs whoever is free until its `minutes` are up. Any other format ends with its last game. */
  isTimed: boolean;
  /** Whether it pairs the whole field `rounds` times, with `restSeconds` between. */
  hasRounds: boolean;
  /** Whether each pair plays `gamesPerPair` games in a row. */
  hasSeries: boolean;
  /** How many of the leaders its crosstable covers. */
  crosstableSize: number;
  /** The games that are fixed at the start. Of a series, that is the first. */
  draw(ids: readonly string[], gamesPerPair: number): Fixture[];
  /** The games that should be in play now: some of `undecided`, or new ones. */
  plan(situation: Situation): Meeting[];
  /** For a game that counts discs, or for another. */
  tiebreak(hasDiscs: boolean): TiebreakName;
}
