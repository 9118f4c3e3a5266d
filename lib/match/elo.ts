import { bySeat, opponent, type Pair, type Seat } from '../games/seat';

export const INITIAL_ELO = 1500;

const PROVISIONAL_GAMES = 20;
const PROVISIONAL_K = 40;
const SETTLED_K = 20;

export interface RatedPlayer {
  elo: number;
  /** Rated games before this one. */
  games: number;
}

export interface EloChange {
  before: number;
  after: number;
}

/** By seat. Null for a seat that was unrated. */
export type EloChanges = Pair<EloChange | null>;

export function expectedScore(elo: number, against: number): number {
  return 1 / (1 + 10 ** ((against - elo) / 400));
}

export function rate(players: Pair<RatedPlayer>, winner: Seat | null): Pair<EloChange> {
  return bySeat((seat) => {
    const { elo, games } = players[seat];
    const expected = expectedScore(elo, players[opponent(seat)].elo);
    const score = winner === null ? 0.5 : Number(winner === seat);
    const k = games < PROVISIONAL_GAMES ? PROVISIONAL_K : SETTLED_K;
    return { before: elo, after: elo + Math.round(k * (score - expected)) };
  });
}
