import { pick, type Random } from '../../lib/games/random';
import { deepen } from '../../lib/games/reversi/ai/deepen';
import type { Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import { DISC } from '../../lib/games/reversi/ai/score';
import { NO_MOVE } from '../../lib/games/reversi/ai/table';
import { advance, gameOf, startOf, type Game, type Step } from './game';

/** A game opens with up to this share of its moves at random, and has a few random moves later. */
const MOST_RANDOM_OPENING = 0.22;
const SLIPS_PER_GAME = 1.5;

/** In discs for each row of the board: the lead from which a side slips in a close game, and the further lead at which it always does. */
const LEADER = { safe: 0.6, certain: 4 };

export interface Players {
  /** How many moves they look ahead. */
  depth: number;
  /** With this many empty cells or fewer, each position is solved, and the moves are chosen at a glance. */
  exactFrom: number;
  /**
   * In this share of the games only a side that is well ahead slips, which keeps them close. They have more slips,
   * and each cuts short what a position learns from the rest of the game, so the long games of wide boards have none.
   */
  close: number;
}

/** The engine against itself. The random moves show it the lopsided positions that a search meets. */
export function playGame(weights: Weights, { depth, exactFrom, close }: Players, random: Random): Game {
  const position = startOf(weights);
  const { empties: length, size } = position;
  const opening = random() * MOST_RANDOM_OPENING * length + 2;
  const isClose = random() < close;
  const chanceOfSlip = (score: number): number =>
    isClose ? (score / DISC / size - LEADER.safe) / LEADER.certain : SLIPS_PER_GAME / length;

  const steps: Step[] = [];
  while (position.countMoves() + position.countFoeMoves() > 0) {
    const isSolved = position.empties <= exactFrom;
    const { score, cells } = deepen(position, { depth: isSolved ? 1 : depth }, false).lines[0]!;
    const slips = cells[0] !== NO_MOVE && (steps.length < opening || random() < chanceOfSlip(score));
    const move = slips ? pick(position.legalCells(), random) : cells[0]!;
    steps.push(
      isSolved
        ? { move, score: deepen(position, {}, false).lines[0]!.score, carriesOn: false }
        : { move, score, carriesOn: move === cells[0] },
    );
    advance(position, move);
  }
  return gameOf(steps);
}
