import { opponent, SEATS, type Pair, type Seat } from '../games/seat';
import { sum } from '../games/sum';
import { playersOf, type Meeting } from './meeting';

/** Which seat won a game. With `neither`, both lost. */
export const WINNERS = ['first', 'second', 'tie', 'neither'] as const;
export type Winner = (typeof WINNERS)[number];

const [WIN, TIE] = [2, 1];

export const POINTS: Record<Winner, Pair<number>> = {
  first: [WIN, 0],
  second: [0, WIN],
  tie: [TIE, TIE],
  neither: [0, 0],
};

export interface Verdict {
  outcome: Winner;
  forfeit: boolean;
  /** The seats that never came to the board. */
  absent: readonly Seat[];
}

export interface Tally {
  wins: number;
  ties: number;
  losses: number;
  firsts: number;
  misses: number;
  lastOpponentId: string | null;
}

export function pointsOf({ wins, ties }: Pick<Tally, 'wins' | 'ties'>): number {
  return wins * WIN + ties * TIE;
}

export function played(winner: Seat | null): Verdict {
  return { outcome: winner === null ? 'tie' : WINNERS[winner], forfeit: false, absent: [] };
}

export function forfeitedBy(culprits: readonly Seat[], absent: readonly Seat[] = []): Verdict {
  const winner = SEATS.find((seat) => !culprits.includes(seat));
  return { outcome: winner === undefined ? 'neither' : WINNERS[winner], forfeit: true, absent };
}

export function tallied(
  before: Tally,
  game: Meeting,
  seat: Seat,
  { outcome, forfeit, absent }: Verdict,
): Tally {
  const points = POINTS[outcome][seat];
  return {
    wins: before.wins + Number(points === WIN),
    ties: before.ties + Number(points === TIE),
    losses: before.losses + Number(points === 0),
    firsts: before.firsts + (seat === 0 ? 1 : -1),
    // A game won by forfeit does not show that its winner was there.
    misses: forfeit ? before.misses + Number(absent.includes(seat)) : 0,
    lastOpponentId: playersOf(game)[opponent(seat)],
  };
}

/** Some games between two players in the same seats, which all ended alike. */
export interface Series extends Meeting {
  outcome: Winner;
  games: number;
  matchId: string | null;
}

export interface Cell {
  points: number;
  games: number;
  /** Where there was only one game. */
  matchId: string | null;
}

/** What one player has scored against another, or null if they have not met. */
export type HeadToHead = (userId: string, otherId: string) => Cell | null;

export function headToHead(all: readonly Series[]): HeadToHead {
  const cells = new Map<string, Cell>();
  for (const series of all) {
    const ids = playersOf(series);
    for (const seat of SEATS) {
      const key = `${ids[seat]} ${ids[opponent(seat)]}`;
      const before = cells.get(key) ?? { points: 0, games: 0 };
      const games = before.games + series.games;
      const points = before.points + POINTS[series.outcome][seat] * series.games;
      cells.set(key, { points, games, matchId: games === 1 ? series.matchId : null });
    }
  }
  return (userId, otherId) => cells.get(`${userId} ${otherId}`) ?? null;
}

/** The points of those whom a player beat, and half the points of those they tied with. */
export function sonnebornBerger(
  userId: string,
  field: readonly (Tally & { userId: string })[],
  scored: HeadToHead,
): number {
  return sum(field, (other) => ((scored(userId, other.userId)?.points ?? 0) / WIN) * pointsOf(other));
}

export interface Place {
  rank: number;
  points: number;
  tiebreak: number;
}

/** Best first. Those level on points and tiebreak share a rank. */
export function ranked<T extends Tally>(
  field: readonly T[],
  tiebreakOf: (player: T) => number,
): (T & Place)[] {
  const sorted = field
    .map((player) => ({ ...player, points: pointsOf(player), tiebreak: tiebreakOf(player) }))
    .sort((a, b) => b.points - a.points || b.tiebreak - a.tiebreak);
  let rank = 0;
  return sorted.map((player, index) => {
    const above = sorted[index - 1];
    if (above?.points !== player.points || above.tiebreak !== player.tiebreak) rank = index + 1;
    return { ...player, rank };
  });
}
