import { pick, type Random } from '../games/random';
import type { Pair } from '../games/seat';

export const FIRST_RULES = ['random', 'owner', 'visitor', 'last-loser', 'lower-elo'] as const;
export type FirstRule = (typeof FIRST_RULES)[number];

interface Contender {
  id: string;
  elo: number;
}

interface Draw<T> {
  owner: T;
  visitor: T;
  lastLoserId: string | null;
}

/** The players by seat. Where the rule singles nobody out, chance does. */
export function seatPlayers<T extends Contender>(rule: FirstRule, draw: Draw<T>, random: Random): Pair<T> {
  const { owner, visitor } = draw;
  const first = chosenBy(rule, draw) ?? pick([owner, visitor], random);
  return first === owner ? [owner, visitor] : [visitor, owner];
}

function chosenBy<T extends Contender>(rule: FirstRule, draw: Draw<T>): T | undefined {
  const { owner, visitor, lastLoserId } = draw;
  switch (rule) {
    case 'random':
      return undefined;
    case 'owner':
    case 'visitor':
      return draw[rule];
    case 'last-loser':
      return [owner, visitor].find(({ id }) => id === lastLoserId);
    case 'lower-elo':
      if (owner.elo === visitor.elo) return undefined;
      return owner.elo < visitor.elo ? owner : visitor;
  }
}
