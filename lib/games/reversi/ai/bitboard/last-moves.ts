/**
 * The solver's last few moves, where most of its time goes, and where ranking moves would cost more than it saves.
 * As in the solver, each function bounds the score on one side of `alpha`.
 */
import { countPair, lowestBit } from '../bits';
import { DISC, finalScore, INFINITE } from '../score';
import { countLastFlips, tryMove } from './flips';
import { Frame } from './frame';
import { CELLS } from './layout';
import { frameFor, slotsIn, SLOTS, spotIn } from './slots';
import type { Spot } from './spots';

const last = new Frame();

function solveOne({ ownEven, ownOdd }: Frame, alpha: number, spot: Spot): number {
  const lead = 2 * countPair(ownEven, ownOdd) + 1 - CELLS;
  const won = countLastFlips(ownEven, ownOdd, spot);
  if (won > 0) return (lead + 2 * won + 1) * DISC;
  // A move by the foe could only lower the score.
  const unplayed = finalScore(lead, 1);
  if (unplayed <= alpha) return unplayed;
  const lost = countLastFlips(~ownEven, ~ownOdd, spot);
  return lost > 0 ? (lead - 2 * lost - 1) * DISC : unplayed;
}

/** It does not take a pass back, because nothing reads its frame afterwards. */
function solveTwo(frame: Frame, alpha: number, first: Spot, second: Spot, passed: boolean): number {
  let best = tryMove(frame, first, last) ? 0 - solveOne(last, ~alpha, second) : -INFINITE;
  if (best <= alpha && tryMove(frame, second, last)) best = Math.max(best, 0 - solveOne(last, ~alpha, first));
  if (best > -INFINITE) return best;
  if (passed) return finalScore(frame.lead(), 2);
  frame.pass();
  return 0 - solveTwo(frame, ~alpha, first, second, true);
}

/** For three empty cells or more. It tries those in uneven quadrants first. */
export function solveFew(
  frame: Frame,
  alpha: number,
  open: number,
  uneven: number,
  empties: number,
  passed: boolean,
): number {
  const next = frameFor(empties - 1, 0);
  let best = -INFINITE;
  for (let queue = (open & uneven) | ((open & ~uneven) << SLOTS); queue !== 0; queue &= queue - 1) {
    const slot = lowestBit(queue) & (SLOTS - 1);
    const spot = spotIn[slot]!;
    if (!tryMove(frame, spot, next)) continue;
    const left = open ^ (1 << slot);
    const score =
      empties === 3
        ? 0 - solveTwo(next, ~alpha, spotIn[lowestBit(left)]!, spotIn[lowestBit(left & (left - 1))]!, false)
        : 0 - solveFew(next, ~alpha, left, uneven ^ slotsIn[spot.quadrant]!, empties - 1, false);
    if (score > alpha) return score;
    if (score > best) best = score;
  }
  if (best > -INFINITE) return best;
  if (passed) return finalScore(frame.lead(), empties);
  frame.pass();
  best = 0 - solveFew(frame, ~alpha, open, uneven, empties, true);
  frame.pass();
  return best;
}
