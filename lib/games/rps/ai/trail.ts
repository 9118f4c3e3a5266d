/** The latest rounds. For each it has both players' hands up to then, two bits each, the newest lowest. */
export interface Trail {
  rounds: number;
  /** How many of them belong to earlier matches. */
  matchStart: number;
  mine: Int32Array;
  theirs: Int32Array;
}

export type Side = 'mine' | 'theirs';

export const SIDES: readonly Side[] = ['theirs', 'mine'];

/** How many rounds are searched for a precedent, which bounds the cost of a throw. */
export const TRAIL_ROUNDS = 512;

export function startTrail(): Trail {
  return {
    rounds: 0,
    matchStart: 0,
    mine: new Int32Array(TRAIL_ROUNDS),
    theirs: new Int32Array(TRAIL_ROUNDS),
  };
}

/** The side's 16 hands that end `ago` rounds before its last. Each is stored plus one, so that 0 is no hand. */
function handsOf(trail: Trail, side: Side, ago: number): number {
  return trail[side][(trail.rounds - ago) % TRAIL_ROUNDS] ?? 0;
}

export function extend(trail: Trail, hands: Record<Side, number>): void {
  for (const side of SIDES)
    trail[side][(trail.rounds + 1) % TRAIL_ROUNDS] = (handsOf(trail, side, 0) << 2) | (hands[side] + 1);
  trail.rounds++;
}

/** The hand that was thrown `ago` rounds before the last, which must have been played. */
export function handAt(trail: Trail, side: Side, ago: number): number {
  return (handsOf(trail, side, ago) & 3) - 1;
}

/**
 * How many rounds ago these sides' hands were most like their latest, for each of the rising limits on how far to
 * look. The nearest wins among equals, and 0 is no precedent.
 */
export function precedents(trail: Trail, sides: readonly Side[], limits: readonly number[]): number[] {
  const { rounds, mine, theirs } = trail;
  const [myMask, theirMask] = [sides.includes('mine') ? -1 : 0, sides.includes('theirs') ? -1 : 0];
  const [myLatest, theirLatest] = [handsOf(trail, 'mine', 0), handsOf(trail, 'theirs', 0)];
  let [ago, found, longest] = [1, 0, 0];

  return limits.map((limit) => {
    for (const end = Math.min(limit, rounds); ago < end; ago++) {
      const at = (rounds - ago) % TRAIL_ROUNDS;
      const unlike =
        (((mine[at] ?? 0) ^ myLatest) & myMask) | (((theirs[at] ?? 0) ^ theirLatest) & theirMask);
      const alike = (32 - Math.clz32(~unlike & (unlike - 1))) >> 1;
      if (alike > longest) {
        longest = alike;
        found = ago;
      }
    }
    return found;
  });
}
