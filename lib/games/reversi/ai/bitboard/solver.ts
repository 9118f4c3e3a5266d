/**
 * The end of an 8×8 game, searched exactly and without the evaluation. The question is only whether the score
 * exceeds `alpha`: an answer above it is a lower bound, and any other an upper bound. For the other side the
 * question is then whether its score exceeds `~alpha`.
 */
import { countBits, lowestBit } from '../bits';
import { ranked, takeBest } from '../move-list';
import { INFINITE } from '../score';
import { NO_MOVE, NOT_FOUND, table, worthOf } from '../table';
import { tryMove } from './flips';
import { FOE_EVEN, FOE_ODD, frameFor, OWN_EVEN, OWN_ODD, passIn, SLOTS, words } from './frames';
import { ceilingIn, endIn, solveFew } from './last-moves';
import { keyOf, lockOf } from './layout';
import { evenMoves, oddMoves } from './moves';
import { cells, fillSlots, MERITS, quadrants } from './slots';

/** The solver handles positions with this many empty cells. With more, it pays to rank moves by the evaluation. */
export const SOLVES = { least: 3, most: 13 };
const LEAST_RANKED = 7;
const LEAST_IN_TABLE = 8;

/** On the scale of a cell's merit. */
const COST_OF_A_REPLY = 16;
const MERIT_OF_UNEVEN = 6;

const TOP_CORNERS = 0x81;
const BOTTOM_CORNERS = TOP_CORNERS << 24;

const moves = new Int32Array(SLOTS * SLOTS);
let visited = 0;

/** The moves of the side to move. One into a corner counts twice. */
function freedomIn(frame: number): number {
  const ownEven = words[frame + OWN_EVEN]!;
  const ownOdd = words[frame + OWN_ODD]!;
  const foeEven = words[frame + FOE_EVEN]!;
  const foeOdd = words[frame + FOE_ODD]!;
  const even = evenMoves(ownEven, ownOdd, foeEven, foeOdd);
  const odd = oddMoves(ownEven, ownOdd, foeEven, foeOdd);
  return countBits(even) + countBits(odd) + countBits((even & TOP_CORNERS) | (odd & BOTTOM_CORNERS));
}

/** Lists the legal moves among some slots, writes their frames, and returns where the list ends. */
function listMoves(frame: number, slots: number, uneven: number, empties: number): number {
  let end = empties * SLOTS;
  for (let queue = slots; queue !== 0; queue &= queue - 1) {
    const slot = lowestBit(queue);
    const cell = cells[slot]!;
    const next = frameFor(empties - 1, slot);
    if (!tryMove(frame, cell, next)) continue;
    // Fastest first: the fewer replies a move leaves, the sooner it is proved.
    const merit = MERITS[cell]! + MERIT_OF_UNEVEN * ((uneven >> slot) & 1);
    moves[end++] = ranked(slot, merit - COST_OF_A_REPLY * freedomIn(next));
  }
  return end;
}

/** The score of the move in a slot, whose frame is written. */
function scoreMove(slot: number, alpha: number, open: number, uneven: number, empties: number): number {
  const next = frameFor(empties - 1, slot);
  return 0 - solveAny(next, ~alpha, open ^ (1 << slot), uneven ^ quadrants[slot]!, empties - 1, false);
}

function solveAny(
  frame: number,
  alpha: number,
  open: number,
  uneven: number,
  empties: number,
  passed: boolean,
): number {
  visited++;
  if (empties < LEAST_RANKED) return solveFew(frame, alpha, open, uneven, empties, false);
  const ceiling = ceilingIn(frame, alpha);
  if (ceiling <= alpha) return ceiling;

  const ownEven = words[frame + OWN_EVEN]!;
  const ownOdd = words[frame + OWN_ODD]!;
  const key = keyOf(ownEven, ownOdd, words[frame + FOE_EVEN]!, words[frame + FOE_ODD]!);
  const lock = lockOf(ownEven, ownOdd, words[frame + FOE_EVEN]!, words[frame + FOE_ODD]!);
  const worth = worthOf(empties, true);
  const entry = empties < LEAST_IN_TABLE ? NOT_FOUND : table.find(key, lock);
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  let untried = open;
  if (entry !== NOT_FOUND) {
    const known = table.bound(entry, worth, alpha);
    if (known !== INFINITE) return known;
    bestMove = table.move(entry);
    const slot = cells.indexOf(bestMove);
    tryMove(frame, bestMove, frameFor(empties - 1, slot));
    best = scoreMove(slot, alpha, open, uneven, empties);
    untried ^= 1 << slot;
  }

  const end = best > alpha ? 0 : listMoves(frame, untried, uneven, empties);
  for (let at = empties * SLOTS; at < end && best <= alpha; at++) {
    const slot = takeBest(moves, at, end);
    const score = scoreMove(slot, alpha, open, uneven, empties);
    if (score <= best) continue;
    best = score;
    bestMove = cells[slot]!;
  }
  if (bestMove === NO_MOVE) {
    if (passed) return endIn(frame, empties);
    passIn(frame);
    return 0 - solveAny(frame, ~alpha, open, uneven, empties, true);
  }
  if (empties >= LEAST_IN_TABLE) table.store(key, lock, worth, alpha, alpha + 1, best, bestMove);
  return best;
}

/** The last few moves are left out of `effort`, so that a node costs about what one of the shared search does. */
export function solve(frame: number, empties: number, alpha: number, effort: { nodes: number }): number {
  visited = 0;
  const score = solveAny(frame, alpha, (1 << empties) - 1, fillSlots(frame), empties, false);
  effort.nodes += visited;
  return score;
}
