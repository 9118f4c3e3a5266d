import { bySeat, opponent, SEATS, type Pair, type Seat } from '../games/seat';
import { playersOf, type Meeting } from './meeting';

/** Which seat won a game. With `neither`, both lost. */
export const WINNERS = ['first', 'second', 'tie', 'neither'] as const;
export type Winner = (typeof WINNERS)[number];

export const WIN = 2;
const TIE = 1;

export const POINTS: Record<Winner, Pair<number>> = {
  first: [WIN, 0],
  second: [0, WIN],
  tie: [TIE, TIE],
  neither: [0, 0],
};

/** How many of a player's last opponents an arena remembers. */
export const RECENT_OPPONENTS = 8;

/** How a game counts. */
export interface Decision {
  outcome: Winner;
  /** By seat, as the game counts it. Null where there is nothing to count. */
  score: Pair<number> | null;
}

export interface Verdict extends Decision {
  forfeit: boolean;
  /** The seats that never came to the board. */
  absent: readonly Seat[];
}

/** What a player's decisions add up to. A bye is among the wins. */
export interface Totals {
  wins: number;
  ties: number;
  losses: number;
  /** The sum of their scores, which in Reversi are discs. */
  scored: number;
}

export interface Tally extends Totals {
  firsts: number;
  misses: number;
  /** The latest first. */
  recentOpponentIds: string[];
}

export interface Competitor extends Tally {
  userId: string;
}

export function pointsOf({ wins, ties }: Pick<Totals, 'wins' | 'ties'>): number {
  return wins * WIN + ties * TIE;
}

export function outcomeOf(winner: Seat | null): Winner {
  return winner === null ? 'tie' : WINNERS[winner];
}

/** The score of a game that was not played out: all the `cells` to the winner, or null if the game counts no discs. */
export function awarded(outcome: Winner, cells: number | null): Pair<number> | null {
  return cells === null ? null : bySeat((seat) => (POINTS[outcome][seat] / WIN) * cells);
}

export function forfeitedBy(
  culprits: readonly Seat[],
  absent: readonly Seat[],
  cells: number | null,
): Verdict {
  const winner = SEATS.find((seat) => !culprits.includes(seat));
  const outcome = winner === undefined ? 'neither' : WINNERS[winner];
  return { outcome, score: awarded(outcome, cells), forfeit: true, absent };
}

/** Adds a decision to a seat's totals, or with `times` of -1 takes it out. */
export function totalled(before: Totals, seat: Seat, { outcome, score }: Decision, times = 1): Totals {
  const points = POINTS[outcome][seat];
  return {
    wins: before.wins + times * Number(points === WIN),
    ties: before.ties + times * Number(points === TIE),
    losses: before.losses + times * Number(points === 0),
    scored: before.scored + times * (score?.[seat] ?? 0),
  };
}

export function tallied(before: Tally, game: Meeting, seat: Seat, verdict: Verdict): Tally {
  const opponentId = playersOf(game)[opponent(seat)];
  return {
    ...totalled(before, seat, verdict),
    firsts: before.firsts + (seat === 0 ? 1 : -1),
    // A game won by forfeit does not show that its winner was there.
    misses: verdict.forfeit ? before.misses + Number(verdict.absent.includes(seat)) : 0,
    recentOpponentIds: [opponentId, ...before.recentOpponentIds].slice(0, RECENT_OPPONENTS),
  };
}
