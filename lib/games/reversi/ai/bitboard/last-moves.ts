/**
 * The solver's last few moves, where nearly all its time goes, and where ranking moves or looking them up
 * would cost more than it saves. As in the solver, each function bounds the score on one side of `alpha`.
 */
import { countBits, lowestBit } from '../bits';
import { DISC, finalScore, INFINITE } from '../score';
import { countLastFlips, tryMove } from './flips';
import { countFoe, FOE_EVEN, FOE_ODD, frameFor, OWN_EVEN, OWN_ODD, passIn, SLOTS, words } from './frames';
import { CELLS } from './layout';
import { cells, quadrants } from './slots';
import { countStable } from './stability';

/** About this many of the foe's discs are usually not stable. */
const LOOSE_DISCS = 3;

export function endIn(frame: number, empties: number): number {
  return finalScore(CELLS - empties - 2 * countFoe(frame), empties);
}

/**
 * An upper bound on the mover's score, from the foe's stable discs. They are counted only if the bound might be
 * `alpha` or less.
 */
export function ceilingIn(frame: number, alpha: number): number {
  if ((CELLS - 2 * (countFoe(frame) - LOOSE_DISCS)) * DISC > alpha) return INFINITE;
  const lost = countStable(
    words[frame + FOE_EVEN]!,
    words[frame + FOE_ODD]!,
    words[frame + OWN_EVEN]!,
    words[frame + OWN_ODD]!,
  );
  return (CELLS - 2 * lost) * DISC;
}

function solveOne(frame: number, alpha: number, cell: number): number {
  const even = words[frame + OWN_EVEN]!;
  const odd = words[frame + OWN_ODD]!;
  const lead = 2 * (countBits(even) + countBits(odd)) + 1 - CELLS;
  const won = countLastFlips(even, odd, cell);
  if (won > 0) return (lead + 2 * won + 1) * DISC;
  // A move by the foe could only lower the score.
  const unplayed = finalScore(lead, 1);
  if (unplayed <= alpha) return unplayed;
  const lost = countLastFlips(~even, ~odd, cell);
  return lost > 0 ? (lead - 2 * lost - 1) * DISC : unplayed;
}

function solveTwo(frame: number, alpha: number, first: number, second: number, passed: boolean): number {
  const next = frameFor(1, 0);
  let best = tryMove(frame, first, next) ? 0 - solveOne(next, ~alpha, second) : -INFINITE;
  if (best <= alpha && tryMove(frame, second, next)) best = Math.max(best, 0 - solveOne(next, ~alpha, first));
  if (best > -INFINITE) return best;
  if (passed) return endIn(frame, 2);
  passIn(frame);
  return 0 - solveTwo(frame, ~alpha, first, second, true);
}

/** For three empty cells or more. It tries those in uneven quadrants first. */
export function solveFew(
  frame: number,
  alpha: number,
  open: number,
  uneven: number,
  empties: number,
  passed: boolean,
): number {
  const ceiling = empties > 3 ? ceilingIn(frame, alpha) : INFINITE;
  if (ceiling <= alpha) return ceiling;

  const next = frameFor(empties - 1, 0);
  let best = -INFINITE;
  for (let queue = (open & uneven) | ((open & ~uneven) << SLOTS); queue !== 0; queue &= queue - 1) {
    const slot = lowestBit(queue) & (SLOTS - 1);
    if (!tryMove(frame, cells[slot]!, next)) continue;
    const left = open ^ (1 << slot);
    const score =
      empties === 3
        ? 0 - solveTwo(next, ~alpha, cells[lowestBit(left)]!, cells[lowestBit(left & (left - 1))]!, false)
        : 0 - solveFew(next, ~alpha, left, uneven ^ quadrants[slot]!, empties - 1, false);
    if (score > alpha) return score;
    if (score > best) best = score;
  }
  if (best > -INFINITE) return best;
  if (passed) return endIn(frame, empties);
  passIn(frame);
  return 0 - solveFew(frame, ~alpha, open, uneven, empties, true);
}
