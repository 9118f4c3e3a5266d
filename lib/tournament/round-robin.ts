import { range } from '../games/range';
import type { Format } from './format';
import { playersOf, type Meeting } from './meeting';
import { sonnebornBerger } from './scoring';

/**
 * Every pair once, in order of rounds, by the circle method: the players of an odd ring meet across it, and the one
 * left over meets the player outside the ring, or rests. Nobody has one seat more than once oftener than the other.
 */
export function schedule(ids: readonly string[]): (Meeting & { round: number })[] {
  const ring = ids.length % 2 === 0 ? ids.length - 1 : ids.length;
  return range(ring).flatMap((turn) =>
    range((ring + 1) / 2).flatMap((step) => {
      const one = ids[(turn + step) % ring];
      const other = ids[step === 0 ? ring : (turn - step + ring) % ring];
      if (one === undefined || other === undefined) return [];
      const [firstId, secondId] = (step === 0 ? turn : step) % 2 === 0 ? [one, other] : [other, one];
      return { firstId, secondId, round: turn + 1 };
    }),
  );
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
  mostEntrants: 32,
  missesToWithdraw: 2,
  takesLateEntries: false,
  isTimed: false,
  draw: schedule,
  plan({ waiters, undecided, mayMeet }) {
    const ready = new Set(waiters.map(({ userId }) => userId));
    const canStart = (game: Meeting): boolean =>
      playersOf(game).every((id) => ready.has(id)) && mayMeet(...playersOf(game));
    return { games: nextUp(undecided).filter(canStart), byes: [] };
  },
  isOver: () => true,
  tiebreak: ({ userId }, field, scored) => sonnebornBerger(userId, field, scored),
};
