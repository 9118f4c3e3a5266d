import type { Format, Situation } from './format';
import type { Meeting } from './meeting';
import { pointsOf, RECENT_OPPONENTS, type Competitor } from './scoring';

/** How many games ago, from 0, one last met the other. */
function gamesSince({ recentOpponentIds }: Competitor, { userId }: Competitor): number {
  const index = recentOpponentIds.indexOf(userId);
  return index === -1 ? RECENT_OPPONENTS : index;
}

/**
 * Those who have waited longest choose first, so an odd one out is not left out twice. They take whom they have gone
 * longest without meeting, and then the nearest in points. Two who have just met wait for anyone else whom either may
 * meet: if they played on, they would be busy whenever the others came free.
 */
export function pairArena({ active, waiters, mayMeet }: Situation): Meeting[] {
  const hasChoice = (player: Competitor, last: Competitor): boolean =>
    active.some(
      ({ userId }) => userId !== player.userId && userId !== last.userId && mayMeet(player.userId, userId),
    );
  const left = new Set([...waiters].sort((a, b) => b.waitedMs - a.waitedMs));
  const meetings: Meeting[] = [];
  for (const one of left) {
    left.delete(one);
    const isTooSoon = (other: Competitor): boolean =>
      gamesSince(one, other) + gamesSince(other, one) === 0 &&
      (hasChoice(one, other) || hasChoice(other, one));
    const [best] = [...left]
      .filter((other) => mayMeet(one.userId, other.userId) && !isTooSoon(other))
      .map((other) => ({
        other,
        since: Math.min(gamesSince(one, other), gamesSince(other, one)),
        gap: Math.abs(pointsOf(one) - pointsOf(other)),
      }))
      .sort((a, b) => b.since - a.since || a.gap - b.gap);
    if (!best) continue;
    left.delete(best.other);
    const [first, second] = one.firsts <= best.other.firsts ? [one, best.other] : [best.other, one];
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
  hasRounds: false,
  hasSeries: false,
  crosstableSize: 32,
  draw: () => [],
  plan: pairArena,
  tiebreak: () => 'wins',
};
