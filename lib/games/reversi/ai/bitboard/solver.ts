/**
 * The last moves of an 8×8 game, searched to the end on bare words. Each function asks only whether the score
 * exceeds `alpha`: an answer above it is a lower bound, and any other an upper bound.
 *
 * The empty cells are listed once, and `open` has a bit for each that is still empty. `odd` marks those in a
 * quadrant with an odd number left, where the mover can hope to have the last word.
 */
import { countBits, lowestBit } from '../bits';
import { ranked, takeBest } from '../move-list';
import { DISC, finalScore, INFINITE } from '../score';
import { CERTAIN, NO_MOVE, NOT_FOUND, worthOf, type Table } from '../table';
import { countLastFlips, flipLines, flipsIn } from './flips';
import { CELLS, evenBit, keyOf, lockOf, oddBit } from './layout';
import { BY_MERIT, MERITS } from './merits';
import { evenMoves, oddMoves } from './moves';
import { countStable } from './stability';

export const P = {
  most: 13,
  sort: 7,
  table: 8,
  stable: 6,
  odd: 6,
  cell: 1,
  pot: 3,
  mob: 16,
  corner: 1,
  etc: 99,
};
const MOST = 16;

function quadrantOf(cell: number): number {
  return ((cell >> 4) & 2) | ((cell >> 2) & 1);
}

const cells = new Uint8Array(MOST);
const quadrants = new Int32Array(4);
const moves = new Int32Array((MOST + 1) * MOST);
const flips = new Int32Array((MOST + 1) * MOST * 2);
export const visited = new Int32Array(1);

function leadOf(ownEven: number, ownOdd: number, empties: number): number {
  return 2 * (countBits(ownEven) + countBits(ownOdd)) + empties - CELLS;
}

/** The score for the side that has just moved, when one cell is left. */
function afterLastButOne(even: number, odd: number, cell: number): number {
  const lead = leadOf(even, odd, 1);
  const lost = countLastFlips(~even, ~odd, cell);
  if (lost > 0) return (lead - 2 * lost - 1) * DISC;
  const won = countLastFlips(even, odd, cell);
  return won > 0 ? (lead + 2 * won + 1) * DISC : finalScore(lead, 1);
}

function solveTwo(
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
  alpha: number,
  open: number,
  passed: boolean,
): number {
  let cell = cells[lowestBit(open)]!;
  let last = cells[31 - Math.clz32(open)]!;
  let best = -INFINITE;
  for (let tries = 0; tries < 2; tries++) {
    const lines = flipLines(ownEven, ownOdd, foeEven, foeOdd, cell);
    if (lines !== 0) {
      const score = afterLastButOne(
        ownEven | flipsIn(0, lines, cell) | evenBit(cell),
        ownOdd | flipsIn(1, lines, cell) | oddBit(cell),
        last,
      );
      if (score > alpha) return score;
      if (score > best) best = score;
    }
    const tried = cell;
    cell = last;
    last = tried;
  }
  if (best > -INFINITE) return best;
  if (passed) return finalScore(leadOf(ownEven, ownOdd, 2), 2);
  return 0 - solveTwo(foeEven, foeOdd, ownEven, ownOdd, ~alpha, open, true);
}

/** So near the end, sorting moves costs more than it saves. */
function solveFew(
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
  alpha: number,
  open: number,
  odd: number,
  empties: number,
  passed: boolean,
): number {
  let best = -INFINITE;
  for (let queue = (open & odd) | ((open & ~odd) << MOST); queue !== 0; queue &= queue - 1) {
    const slot = lowestBit(queue) & (MOST - 1);
    const cell = cells[slot]!;
    const lines = flipLines(ownEven, ownOdd, foeEven, foeOdd, cell);
    if (lines === 0) continue;
    const even = flipsIn(0, lines, cell);
    const oddRows = flipsIn(1, lines, cell);
    const a = foeEven ^ even,
      b = foeOdd ^ oddRows,
      c = ownEven | even | evenBit(cell),
      d = ownOdd | oddRows | oddBit(cell);
    const score =
      0 -
      (empties === 3
        ? solveTwo(a, b, c, d, ~alpha, open ^ (1 << slot), false)
        : solveFew(
            a,
            b,
            c,
            d,
            ~alpha,
            open ^ (1 << slot),
            odd ^ quadrants[quadrantOf(cell)]!,
            empties - 1,
            false,
          ));
    if (score > alpha) return score;
    if (score > best) best = score;
  }
  if (best > -INFINITE) return best;
  if (passed) return finalScore(leadOf(ownEven, ownOdd, empties), empties);
  return 0 - solveFew(foeEven, foeOdd, ownEven, ownOdd, ~alpha, open, odd, empties, true);
}

/** How much choice the side to move has. A corner counts twice. */
function freedom(ownEven: number, ownOdd: number, foeEven: number, foeOdd: number): number {
  const even = evenMoves(ownEven, ownOdd, foeEven, foeOdd);
  const odd = oddMoves(ownEven, ownOdd, foeEven, foeOdd);
  return countBits(even) + countBits(odd) + countBits((even & 0x81) | (odd & (0x81 << 24)));
}

function solveMany(
  table: Table,
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
  alpha: number,
  open: number,
  odd: number,
  empties: number,
  passed: boolean,
): number {
  visited[0]!++;
  if ((CELLS - 2 * (countBits(foeEven) + countBits(foeOdd))) * DISC <= alpha - P.stable * DISC) {
    const most = (CELLS - 2 * countStable(foeEven, foeOdd, ownEven, ownOdd)) * DISC;
    if (most <= alpha) return most;
  }
  if (empties < P.sort) return solveFew(ownEven, ownOdd, foeEven, foeOdd, alpha, open, odd, empties, false);

  const key = keyOf(ownEven, ownOdd, foeEven, foeOdd);
  const lock = lockOf(ownEven, ownOdd, foeEven, foeOdd);
  const worth = worthOf(empties, CERTAIN);
  const entry = empties < P.table ? NOT_FOUND : table.find(key, lock);
  let favourite = NO_MOVE;
  if (entry !== NOT_FOUND) {
    if (table.worth(entry) === worth) {
      if (table.lower(entry) > alpha) return table.lower(entry);
      if (table.upper(entry) <= alpha) return table.upper(entry);
    }
    favourite = table.move(entry);
  }

  const first = empties * MOST;
  let end = first;
  const legalEven = evenMoves(ownEven, ownOdd, foeEven, foeOdd);
  const legalOdd = oddMoves(ownEven, ownOdd, foeEven, foeOdd);
  for (let queue = open; queue !== 0; queue &= queue - 1) {
    const slot = lowestBit(queue);
    const cell = cells[slot]!;
    if (((legalEven & evenBit(cell)) | (legalOdd & oddBit(cell))) === 0) continue;
    const lines = flipLines(ownEven, ownOdd, foeEven, foeOdd, cell);
    const even = (flips[2 * (first + slot)] = flipsIn(0, lines, cell));
    const oddRows = (flips[2 * (first + slot) + 1] = flipsIn(1, lines, cell));
    const replies = freedom(
      foeEven ^ even,
      foeOdd ^ oddRows,
      ownEven | even | evenBit(cell),
      ownOdd | oddRows | oddBit(cell),
    );
    moves[end++] = ranked(
      slot,
      cell === favourite ? INFINITE : P.cell * MERITS[cell]! + P.odd * ((odd >> slot) & 1) - P.mob * replies,
    );
  }
  if (end === first) {
    if (passed) return finalScore(leadOf(ownEven, ownOdd, empties), empties);
    return 0 - solveMany(table, foeEven, foeOdd, ownEven, ownOdd, ~alpha, open, odd, empties, true);
  }

  let best = -INFINITE;
  for (let at = first; at < end && best <= alpha; at++) {
    const slot = takeBest(moves, at, end);
    const cell = cells[slot]!;
    const even = flips[2 * (first + slot)]!;
    const oddRows = flips[2 * (first + slot) + 1]!;
    const score =
      0 -
      solveMany(
        table,
        foeEven ^ even,
        foeOdd ^ oddRows,
        ownEven | even | evenBit(cell),
        ownOdd | oddRows | oddBit(cell),
        ~alpha,
        open ^ (1 << slot),
        odd ^ quadrants[quadrantOf(cell)]!,
        empties - 1,
        false,
      );
    if (score > best) {
      best = score;
      favourite = cell;
    }
  }
  if (empties >= P.table) table.store(key, lock, worth, alpha, alpha + 1, best, favourite);
  return best;
}

export function solve(
  table: Table,
  ownEven: number,
  ownOdd: number,
  foeEven: number,
  foeOdd: number,
  alpha: number,
): number {
  let empties = 0;
  let odd = 0;
  quadrants.fill(0);
  for (const cell of BY_MERIT) {
    if ((((ownEven | foeEven) & evenBit(cell)) | ((ownOdd | foeOdd) & oddBit(cell))) !== 0) continue;
    quadrants[quadrantOf(cell)]! |= 1 << empties;
    cells[empties++] = cell;
  }
  for (const quadrant of quadrants) if (countBits(quadrant) & 1) odd |= quadrant;
  visited[0] = 0;
  return solveMany(table, ownEven, ownOdd, foeEven, foeOdd, alpha, (1 << empties) - 1, odd, empties, false);
}
