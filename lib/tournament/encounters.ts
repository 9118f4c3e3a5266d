import { opponent, SEATS, type Pair, type Seat } from '../games/seat';
import { playersOf, type Meeting } from './meeting';
import { POINTS, type Winner } from './scoring';

/** Some games between two players in the same seats, which all ended alike. */
export interface AlikeGames extends Meeting {
  outcome: Winner;
  games: number;
  /** The sums of their scores. */
  scored: Pair<number>;
  matchId: string | null;
}

/** What one player has made of all their games against another. */
export interface Encounter {
  points: number;
  games: number;
  scored: number;
  /** In the games that were given last. */
  seat: Seat;
  /** Where there was only one game. */
  matchId: string | null;
}

/** By player, and then by opponent. */
export type Encounters = ReadonlyMap<string, ReadonlyMap<string, Encounter>>;

export function encountersOf(all: readonly AlikeGames[]): Encounters {
  const encounters = new Map<string, Map<string, Encounter>>();
  for (const alike of all) {
    const ids = playersOf(alike);
    for (const seat of SEATS) {
      const own = encounters.get(ids[seat]) ?? new Map<string, Encounter>();
      const before = own.get(ids[opponent(seat)]) ?? { points: 0, games: 0, scored: 0 };
      const games = before.games + alike.games;
      own.set(ids[opponent(seat)], {
        points: before.points + POINTS[alike.outcome][seat] * alike.games,
        games,
        scored: before.scored + alike.scored[seat],
        seat,
        matchId: games === 1 ? alike.matchId : null,
      });
      encounters.set(ids[seat], own);
    }
  }
  return encounters;
}
