import type { Random } from './random';
import type { Seat } from './seat';

export const AI_LEVELS = [1, 2, 3, 4, 5] as const;
export type AiLevel = (typeof AI_LEVELS)[number];

export const DEFAULT_AI_LEVEL: AiLevel = 3;
export const TOP_LEVEL: AiLevel = 5;

/** All that the built-in opponent is told at a turn. It has views and never the state, so it cannot cheat. */
export interface AiTurn<Options, View, Memory = unknown, Level extends number = AiLevel> {
  /** A level of its game's ladder. */
  level: Level;
  seat: Seat;
  options: Options;
  view: View;
  /** What it has learnt, which it may change. Without it, play from `view` alone. */
  memory?: Memory;
}

/** A turn of any game, at any level. */
export type AnyAiTurn = AiTurn<object, object, unknown, number>;

/** One of the other player's finished games, as a spectator sees its end. `seat` is where they sat. */
export interface PastGame<Options, View> {
  seat: Seat;
  options: Options;
  view: View;
}

/** What a memory is made from. Both lists are oldest first. */
export interface Lessons<Options, View, Told = object> {
  past: readonly PastGame<Options, View>[];
  /** This match's history, as the seat may see it. */
  history: readonly { seat: Seat | null; action?: Told }[];
}

/**
 * How an opponent remembers. A memory is plain data of bounded size, because it crosses threads at every turn. Making
 * one uses no randomness, so any node can rebuild the same memory.
 */
export interface Learning<Options, View, Memory, Told = object> {
  /** Lower levels get no memory, and cost no query. */
  fromLevel: AiLevel;
  study(lessons: Lessons<Options, View, Told>, turn: AiTurn<Options, View, unknown, number>): Memory;
}

export interface AiMeans {
  random: Random;
  /** Once this is false, answer with the best action so far. */
  hasTime: () => boolean;
}

export interface Opponent {
  /** Level 1 plays any legal action at random, which also drives tests and benchmarks. */
  act(turn: AnyAiTurn, means: AiMeans): object;
  learning?: Learning<object, object, unknown>;
}

/** `memory` is to be handed back with the seat's next turn. */
export type AiAnswer = { type: 'action'; action: object; memory?: unknown } | { type: 'needs-lessons' };

/** An opponent that learns, and has no memory to hand, first asks for the lessons to make one from. */
export function answer(
  opponent: Opponent,
  turn: AnyAiTurn,
  means: AiMeans,
  lessons?: Lessons<object, object>,
): AiAnswer {
  const { learning } = opponent;
  let { memory } = turn;
  if (memory === undefined && learning && turn.level >= learning.fromLevel) {
    if (!lessons) return { type: 'needs-lessons' };
    memory = learning.study(lessons, turn);
  }
  return { type: 'action', action: opponent.act({ ...turn, memory }, means), memory };
}
