/**
 * The end of an 8×8 game, searched exactly and without the evaluation. The question is only whether the score
 * exceeds `alpha`: an answer above it is a lower bound, and any other an upper bound. For the other side the
 * question is then whether its score exceeds `~alpha`.
 */
import { lowestBit } from '../bits';
import { ranked, takeBest } from '../move-list';
import { finalScore, INFINITE } from '../score';
import { tryMove } from './flips';
import type { Frame } from './frame';
import { solveFew } from './last-moves';
import { countCorners } from './layout';
import { entryFor, recall, remember } from './recent';
import { fillSlots, frameFor, slotsIn, SLOTS, spotIn } from './slots';
import { ceilingOf } from './stability';

/** The solver handles positions with this many empty cells. With more, it pays to rank moves by the evaluation. */
export const SOLVES = { least: 4, most: 11 };
const LEAST_RANKED = 7;

/** On the scale of a cell's merit. */
const MERIT_OF_A_REPLY = -16;
const MERIT_OF_UNEVEN = 7;

const moves = new Int32Array(SLOTS * SLOTS);
let visited = 0;

/** Lists the legal moves, fastest first: the fewer replies a move leaves, the sooner it is proved. Gives the list's end. */
function rankMoves(frame: Frame, open: number, uneven: number, empties: number): number {
  const { movesEven, movesOdd } = frame;
  let legal = 0;
  for (let queue = open; queue !== 0; queue &= queue - 1) {
    const slot = lowestBit(queue);
    const { even, odd } = spotIn[slot]!;
    const bit = (movesEven & even) | (movesOdd & odd);
    legal |= ((bit | (~bit + 1)) >>> 31) << slot;
  }
  let end = empties * SLOTS;
  for (; legal !== 0; legal &= legal - 1) {
    const slot = lowestBit(legal);
    const spot = spotIn[slot]!;
    const next = frameFor(empties - 1, slot);
    tryMove(frame, spot, next);
    const replies = next.findMoves() + countCorners(next.movesEven, next.movesOdd);
    moves[end++] = ranked(
      slot,
      spot.merit + MERIT_OF_UNEVEN * ((uneven >> slot) & 1) + Math.imul(MERIT_OF_A_REPLY, replies),
    );
  }
  return end;
}

/** The frame's moves must have been found. */
function solveRanked(frame: Frame, alpha: number, open: number, uneven: number, empties: number): number {
  if ((frame.movesEven | frame.movesOdd) === 0) {
    frame.pass();
    const score =
      frame.findMoves() > 0
        ? solveRanked(frame, ~alpha, open, uneven, empties)
        : finalScore(frame.lead(), empties);
    frame.pass();
    return 0 - score;
  }
  const end = rankMoves(frame, open, uneven, empties);
  let best = -INFINITE;
  for (let at = empties * SLOTS; at < end && best <= alpha; at++) {
    const slot = takeBest(moves, at, end);
    const next = frameFor(empties - 1, slot);
    const quadrant = slotsIn[spotIn[slot]!.quadrant]!;
    best = Math.max(best, 0 - solveAny(next, ~alpha, open ^ (1 << slot), uneven ^ quadrant, empties - 1));
  }
  return best;
}

function solveAny(frame: Frame, alpha: number, open: number, uneven: number, empties: number): number {
  visited++;
  const entry = entryFor(frame);
  const known = recall(entry, frame, alpha);
  if (known !== INFINITE) return known;
  const ceiling = ceilingOf(frame, alpha, empties);
  if (ceiling <= alpha) return ceiling;
  const score =
    empties < LEAST_RANKED
      ? solveFew(frame, alpha, open, uneven, empties, false)
      : solveRanked(frame, alpha, open, uneven, empties);
  remember(entry, frame, alpha, score);
  return score;
}

/** The last few moves are left out of `effort`, so that a node costs about what one of the shared search does. */
export function solve(frame: Frame, empties: number, alpha: number, effort: { nodes: number }): number {
  visited = 0;
  frame.findMoves();
  const score = solveAny(frame, alpha, (1 << empties) - 1, fillSlots(frame, empties), empties);
  effort.nodes += visited;
  return score;
}
