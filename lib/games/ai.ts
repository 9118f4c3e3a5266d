import type { Random } from './random';
import type { Seat } from './seat';

export const AI_LEVELS = [1, 2, 3, 4, 5] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

export const DEFAULT_AI_LEVEL: AiLevel = 3;

/** All that the built-in opponent is told. It has its seat's view and never the state, so it cannot cheat. */
export interface AiTurn<Options, View> {
  level: AiLevel;
  seat: Seat;
  options: Options;
  view: View;
}

export interface AiMeans {
  random: Random;
  /** Once this is false, answer with the best action so far. */
  hasTime: () => boolean;
}
