import type { Encounters } from './encounters';
import { pointsOf } from './scoring';
import type { Contender, Tiebreaks } from './tiebreaks';

export interface Ranking {
  rank: number;
  points: number;
  tiebreak: number;
}

/** Best first, and cheats last. Those who are level on points and tiebreaks share a rank, and keep the order in which they are given. */
export function ranked<Player extends Contender & { userId: string; isCheat?: boolean }>(
  field: readonly Player[],
  tiebreaks: Tiebreaks,
  encounters: Encounters,
): (Player & Ranking)[] {
  const byId = new Map(field.map((player) => [player.userId, player]));
  const scored = field.map((player) => {
    const opposition = [...(encounters.get(player.userId) ?? [])].flatMap(([id, encounter]) => {
      const opponent = byId.get(id);
      return opponent ? { encounter, opponent } : [];
    });
    const [tiebreak, last] = tiebreaks.of(player, opposition);
    return { player, points: pointsOf(player), tiebreak, last };
  });
  type Scored = (typeof scored)[number];
  const order = (a: Scored, b: Scored): number =>
    Number(a.player.isCheat ?? false) - Number(b.player.isCheat ?? false) ||
    b.points - a.points ||
    b.tiebreak - a.tiebreak ||
    b.last - a.last;
  let rank = 0;
  return scored.sort(order).map((each, index) => {
    const above = scored[index - 1];
    if (!above || order(above, each) !== 0) rank = index + 1;
    return { ...each.player, rank, points: each.points, tiebreak: each.tiebreak };
  });
}

export const PODIUM = [1, 2, 3] as const;

/** A place on the podium takes a point, or a small field would give one for turning up. */
export function hasTrophy({ place, points }: { place: number | null; points: number }): boolean {
  return place !== null && place <= PODIUM.length && points > 0;
}
