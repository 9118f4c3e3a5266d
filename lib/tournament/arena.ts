import type { Format, Waiter } from './format';
import type { Meeting } from './meeting';
import { pointsOf } from './scoring';

/** How long two who have just met wait for someone else. */
export const REMATCH_WAIT_MS = 20_000;

/**
 * Those who have waited longest choose first, so an odd one out is not left out twice, and take the nearest in
 * points. `isCrowded` says whether anyone else could come free.
 */
export function pairArena(
  waiters: readonly Waiter[],
  isCrowded: boolean,
  mayMeet: (oneId: string, otherId: string) => boolean,
): Meeting[] {
  const left = new Set(waiters.toSorted((a, b) => b.waitedMs - a.waitedMs));
  const meetings: Meeting[] = [];
  for (const one of left) {
    left.delete(one);
    const hasMet = (other: Waiter): boolean =>
      one.lastOpponentId === other.userId || other.lastOpponentId === one.userId;
    const isTooSoon = (other: Waiter): boolean =>
      isCrowded && hasMet(other) && other.waitedMs < REMATCH_WAIT_MS;
    const gap = (other: Waiter): number => Math.abs(pointsOf(one) - pointsOf(other));
    const [other] = [...left]
      .filter((each) => mayMeet(one.userId, each.userId) && !isTooSoon(each))
      .sort((a, b) => Number(hasMet(a)) - Number(hasMet(b)) || gap(a) - gap(b));
    if (!other) continue;
    left.delete(other);
    const [first, second] = one.firsts <= other.firsts ? [one, other] : [other, one];
    meetings.push({ firstId: first.userId, secondId: second.userId });
  }
  return meetings;
}

export const arena: Format = {
  leastEntrants: 0,
  mostEntrants: 200,
  missesToWithdraw: 1,
  takesLateEntries: true,
  isTimed: true,
  draw: () => [],
  plan: ({ active, waiters, mayMeet }) => ({
    games: pairArena(waiters, active.length > 2, mayMeet),
    byes: [],
  }),
  isOver: () => false,
  tiebreak: ({ wins }) => wins,
};
