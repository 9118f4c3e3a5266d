/** A game that one device holds, between two people or against the computer. */
import { LADDERS, type LevelOf } from '../ladder';
import { SEATS, type Seat } from '../seat';
import { SIZES, type Size } from './board';
import { firstState, movesOf, SKIP, statesOf } from './line';
import type { ReversiState } from './rules';

export interface LocalGame {
  size: Size;
  /** Run together, as in a line. */
  moves: string;
  computer?: { seat: Seat; level: LevelOf<'reversi'> };
}

/** The highest of Reversi's levels that is no higher than this. */
export function levelAt(level: number): LevelOf<'reversi'> {
  return LADDERS.reversi.findLast((each) => each <= level) ?? LADDERS.reversi[0];
}

export function currentState(game: LocalGame): ReversiState {
  return statesOf(game).at(-1) ?? firstState(game);
}

/** The game before a person's last move, and so before the computer's answers to it. Null if no person has moved. */
export function undone(game: LocalGame): LocalGame | null {
  const ply = statesOf(game)
    .slice(0, -1)
    .findLastIndex(({ turn }) => turn !== game.computer?.seat);
  return ply === -1 ? null : { ...game, moves: movesOf(game.moves).slice(0, ply).join('') };
}

/**
 * Reads a stored game, which another version may have written. It keeps the moves as far as they are legal, and takes
 * the nearest level below one that is gone. Null if it is no game.
 */
export function localGameFrom(stored: unknown): LocalGame | null {
  const given = (stored ?? {}) as {
    size?: unknown;
    moves?: unknown;
    computer?: Record<string, unknown> | null;
  };
  const size = SIZES.find((each) => each === given.size);
  if (!size || typeof given.moves !== 'string') return null;
  const moves = movesOf(currentState({ size, moves: given.moves.replaceAll(SKIP, '') }).moves).join('');
  if (!given.computer) return { size, moves };

  const seat = SEATS.find((each) => each === given.computer?.seat);
  return seat === undefined
    ? null
    : { size, moves, computer: { seat, level: levelAt(Number(given.computer.level)) } };
}
