import { range } from '../games/range';
import type { Format } from './format';
import { playersOf, type Fixture, type Meeting } from './meeting';

export const MOST_GAMES_PER_PAIR = 10;

/**
 * Every pair once, in order of rounds, by the circle method: the players of an odd ring meet across it, and the one
 * left over meets the player outside the ring, or rests. Nobody has one seat more than once oftener than the other.
 * Each game of a series is a round, so the rounds that follow these are left for `sequelOf`.
 */
export function schedule(ids: readonly string[], gamesPerPair: number): Fixture[] {
  const ring = ids.length % 2 === 0 ? ids.length - 1 : ids.length;
  return range(ring).flatMap((turn) =>
    range((ring + 1) / 2).flatMap((step) => {
      const one = ids[(turn + step) % ring];
      const other = ids[step === 0 ? ring : (turn - step + ring) % ring];
      if (one === undefined || other === undefined) return [];
      const [firstId, secondId] = (step === 0 ? turn : step) % 2 === 0 ? [one, other] : [other, one];
      return { firstId, secondId, round: turn * gamesPerPair + 1 };
    }),
  );
}

/** Which game of its series a round holds, from 0. */
function legOf(round: number, gamesPerPair: number): number {
  return (round - 1) % gamesPerPair;
}

/** The next game of the same two, with the seats changed. Null after their last. */
export function sequelOf({ firstId, secondId, round }: Fixture, gamesPerPair: number): Fixture | null {
  return legOf(round + 1, gamesPerPair) === 0
    ? null
    : { firstId: secondId, secondId: firstId, round: round + 1 };
}

/** The game whose opening this one plays from the other side, if it is the second of such a two. */
export function outwardOf({ firstId, secondId, round }: Fixture, gamesPerPair: number): Fixture | null {
  return legOf(round, gamesPerPair) % 2 === 0
    ? null
    : { firstId: secondId, secondId: firstId, round: round - 1 };
}

/** Of the undecided games in order, those that come next for both players. Nobody waits for a whole round. */
export function nextUp<T extends Meeting>(undecided: readonly T[]): T[] {
  const engaged = new Set<string>();
  return undecided.filter((game) => {
    const isNext = !playersOf(game).some((id) => engaged.has(id));
    engaged.add(game.firstId).add(game.secondId);
    return isNext;
  });
}

export const roundRobin: Format = {
  leastEntrants: 2,
  mostEntrants: 64,
  missesToWithdraw: 2,
  takesLateEntries: false,
  isTimed: false,
  hasRounds: false,
  hasSeries: true,
  crosstableSize: 64,
  draw: schedule,
  plan({ waiters, undecided, mayMeet }) {
    const ready = new Set(waiters.map(({ userId }) => userId));
    const canStart = (game: Meeting): boolean =>
      playersOf(game).every((id) => ready.has(id)) && mayMeet(...playersOf(game));
    return nextUp(undecided).filter(canStart);
  },
  tiebreak: () => 'sonneborn-berger',
};
