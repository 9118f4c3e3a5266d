import { createPosition } from '../../lib/games/reversi/ai/create-position';
import type { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import type { Position } from '../../lib/games/reversi/ai/position';
import { NO_MOVE } from '../../lib/games/reversi/ai/table';
import { startingBoard } from '../../lib/games/reversi/board';

export interface Step {
  /** A cell, or `NO_MOVE` for a pass. */
  move: number;
  /** What the search made of the position before the move. */
  score: number;
  /** False if the rest of the game adds nothing to the score: it is exact, or the move was random. */
  carriesOn: boolean;
}

/** A number for each step, since millions are kept. */
export type Game = number[];

export function gameOf(steps: readonly Step[]): Game {
  return steps.map(({ move, score, carriesOn }) => (score << 9) | (Number(carriesOn) << 8) | move);
}

export function stepsOf(game: Game): Step[] {
  return game.map((step) => ({ move: step & 0xff, score: step >> 9, carriesOn: (step & 0x100) !== 0 }));
}

export function startOf(weights: Weights): Position {
  return createPosition(startingBoard(weights.patterns.size), 0, weights);
}

export function advance(position: Position, move: number): void {
  if (move === NO_MOVE) position.pass();
  else position.play(move);
}
