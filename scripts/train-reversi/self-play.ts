import { pick, type Random } from '../../lib/games/random';
import { createPosition } from '../../lib/games/reversi/ai/create-position';
import { deepen, type Budget } from '../../lib/games/reversi/ai/deepen';
import type { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import type { Position } from '../../lib/games/reversi/ai/position';
import { NO_MOVE } from '../../lib/games/reversi/ai/table';
import { startingBoard } from '../../lib/games/reversi/board';

/** A game opens with up to this share of its moves at random, and has a few random moves later. */
const MOST_RANDOM_OPENING = 0.22;
const SLIPS_PER_GAME = 2;

export interface Step {
  /** A cell, or `NO_MOVE` for a pass. */
  move: number;
  /** What the search made of the position before the move. */
  score: number;
  /** False for a random move, after which the rest of the game says nothing of this position. */
  isBest: boolean;
}

export function startOf(weights: Weights): Position {
  return createPosition(startingBoard(weights.patterns.size), 0, weights);
}

export function advance(position: Position, move: number): void {
  if (move === NO_MOVE) position.pass();
  else position.play(move);
}

/** The engine against itself. The random moves show it the lopsided positions that a search meets. */
export function playGame(weights: Weights, budget: Budget, random: Random): Step[] {
  const position = startOf(weights);
  const length = position.empties;
  const opening = random() * MOST_RANDOM_OPENING * length + 2;
  const steps: Step[] = [];
  const record = (step: Step): void => {
    steps.push(step);
    advance(position, step.move);
  };

  for (;;) {
    const { lines, exact } = deepen(position, budget, false);
    const { score, cells } = lines[0]!;
    if (exact) {
      const { seat } = position;
      for (const move of cells)
        record({ move, score: position.seat === seat ? score : -score, isBest: true });
      return steps;
    }
    const slips = cells[0] !== NO_MOVE && (steps.length < opening || random() < SLIPS_PER_GAME / length);
    const move = slips ? pick(position.legalCells(), random) : cells[0]!;
    record({ move, score, isBest: move === cells[0] });
  }
}
