/** How results against the built-in opponent move a player up and down a game's ladder. */
import { firstLevel, levelBeside } from '../games/ladder';
import { hasGivenOpening } from '../games/opening';
import type { GameName } from '../games/registry';
import type { Step } from './step';

/** What keeps a win from climbing. */
export const HELPS = ['opening', 'takeback', 'hint'] as const;
export type Help = (typeof HELPS)[number];

export interface Climb {
  /** The level that suits the player now. */
  level: number;
  /** Lowest first. */
  beaten: number[];
  wins: number;
  losses: number;
  ties: number;
}

export interface Attempt {
  level: number;
  outcome: 'won' | 'lost' | 'tie';
  help: Help | null;
  /** A match that was left to lapse says nothing of the player's strength. */
  isAbandoned: boolean;
}

/** `options` are the room's, in which a random opening is not yet drawn. */
export function helpIn(options: object, log: readonly Step[], isHinted: boolean): Help | null {
  if (hasGivenOpening(options)) return 'opening';
  if (log.some(({ type }) => type === 'takeback')) return 'takeback';
  return isHinted ? 'hint' : null;
}

/** The level for someone who has yet to finish a match on the ladder. */
export function levelAfter(game: GameName, beaten: readonly number[]): number {
  const highest = beaten.at(-1);
  return highest === undefined ? firstLevel(game) : levelBeside(game, highest, 1);
}

/** A win with no help leads to the level above the one beaten. A loss leads down only from the player's own level. */
export function afterAttempt(
  game: GameName,
  climb: Climb,
  { level, outcome, help, isAbandoned }: Attempt,
): Climb {
  switch (outcome) {
    case 'tie':
      return { ...climb, ties: climb.ties + 1 };
    case 'lost': {
      const drops = level === climb.level && help !== 'opening' && !isAbandoned;
      return {
        ...climb,
        losses: climb.losses + 1,
        level: drops ? levelBeside(game, level, -1) : climb.level,
      };
    }
    case 'won': {
      const counted = { ...climb, wins: climb.wins + 1 };
      if (help !== null) return counted;
      const beaten = [...new Set([...climb.beaten, level])].sort((a, b) => a - b);
      return { ...counted, beaten, level: Math.max(climb.level, levelBeside(game, level, 1)) };
    }
  }
}
