import { AI_LEVELS, type AiLevel } from './ai';
import type { GameName } from './registry';

/**
 * The levels of each game's built-in opponent, weakest first. Every game has the five whole levels. Those between
 * are spaced so that each wins about 70% of its games against the one below.
 */
export const LADDERS = {
  reversi: [1, 1.3, 1.6, 2, 2.2, 2.5, 2.8, 3, 3.2, 3.5, 3.8, 4, 4.2, 4.5, 4.8, 5],
  battleship: AI_LEVELS,
  rps: AI_LEVELS,
} as const satisfies Record<GameName, readonly number[]>;

export type LevelOf<Name extends GameName> = (typeof LADDERS)[Name][number];

export function ladderOf(game: GameName): readonly number[] {
  return LADDERS[game];
}

export function wholeLevel(level: number): AiLevel {
  return AI_LEVELS.findLast((whole) => whole <= level) ?? AI_LEVELS[0];
}

/** The next level up or down. At an end of the ladder, that end. */
export function levelBeside(game: GameName, level: number, by: 1 | -1): number {
  const ladder = ladderOf(game);
  return ladder[ladder.indexOf(level) + by] ?? level;
}

/** Where a newcomer starts: the weakest level that does not play at random. */
export function firstLevel(game: GameName): number {
  return LADDERS[game][1];
}
