import type { Format } from './format';
import { playersOf } from './meeting';

export const MOST_ROUNDS = 15;

/** Its rounds come from `swiss-pairing.ts`. All the games of one start together, for everyone has had the same rest. */
export const swiss: Format = {
  leastEntrants: 2,
  mostEntrants: 500,
  missesToWithdraw: 1,
  takesLateEntries: true,
  isTimed: false,
  hasRounds: true,
  hasSeries: false,
  crosstableSize: 32,
  draw: () => [],
  plan({ active, undecided, mayMeet }) {
    const present = new Set(active.map(({ userId }) => userId));
    return undecided.filter(
      (game) => playersOf(game).every((id) => present.has(id)) && mayMeet(...playersOf(game)),
    );
  },
  tiebreak: (hasDiscs) => (hasDiscs ? 'brightwell' : 'buchholz'),
};
