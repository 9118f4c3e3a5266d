import type { Position } from './position';
import { DISC, INFINITE } from './score';
import { OutOfBudget, Q, Search } from './search';
import { CERTAIN, Table } from './table';

/** A search stops at the first limit that it meets, or when it is exact. Without `hasTime` it is repeatable. */
export interface Budget {
  /** How many moves to look ahead. */
  depth?: number;
  /** How many positions to look at. */
  nodes?: number;
  /** With this many empty cells or fewer, `depth` and `nodes` do not apply. */
  exactFrom?: number;
  hasTime?: () => boolean;
}

export interface Line {
  score: number;
  /** Cells, and `NO_MOVE` for a pass. */
  cells: number[];
}

export interface Found {
  /** The best line, or one for each legal move with the best first. */
  lines: Line[];
  depth: number;
  exact: boolean;
  nodes: number;
}

interface Round {
  depth: number;
  caution: number;
}

let table: Table | undefined;

/** Ever deeper looks ahead, and then ever more careful ones to the end. Each finds good moves for the next. */
function planRounds(empties: number, most: number): Round[] {
  const deepest = most < empties ? most : Math.max(1, empties - Q.gap);
  const rounds = Array.from({ length: deepest }, (_, at) => ({
    depth: Math.min(at + 1, empties),
    caution: 0,
  }));
  if (most < empties) return rounds;
  const cautions = empties > 16 ? [...Q.cautions, CERTAIN] : [CERTAIN];
  return [...rounds, ...cautions.map((caution) => ({ depth: empties, caution }))];
}

/** Searches a narrow window around a guess, and moves it until the score falls inside. */
function aspire(search: Search, depth: number, guess: number, ply: number): Line {
  // Final scores are even, so there a window of a disc on each side holds just one.
  const isToEnd = depth === search.position.empties;
  let centre = isToEnd ? Math.round(guess / (2 * DISC)) * 2 * DISC : guess;
  let alpha = depth <= 2 ? -INFINITE : centre - DISC;
  let beta = depth <= 2 ? INFINITE : centre + DISC;
  for (let step = 2 * DISC; ; step += isToEnd ? 0 : step) {
    centre = search.score(depth, alpha | 0, beta | 0, ply);
    if (centre > alpha && centre < beta) return { score: centre, cells: search.lines[ply]! };
    if (centre <= alpha)
      [alpha, beta] = [
        Math.max(-INFINITE, centre - step / 2),
        search.caution === CERTAIN ? centre + 1 : beta,
      ];
    else
      [alpha, beta] = [
        search.caution === CERTAIN ? centre - 1 : alpha,
        Math.min(INFINITE, centre + step / 2),
      ];
  }
}

function scoreMove(search: Search, depth: number, { score, cells }: Line): Line {
  const cell = cells[0]!;
  search.position.play(cell);
  const reply = aspire(search, depth - 1, 0 - score, 1);
  search.position.undo(cell);
  return { score: 0 - reply.score, cells: [cell, ...reply.cells] };
}

/** Iterative deepening. The first round is always finished. A spent budget leaves `position` unusable. */
export function deepen(position: Position, budget: Budget, everyMove: boolean): Found {
  const { empties } = position;
  const { exactFrom = 0, hasTime } = budget;
  const { depth: most = Infinity, nodes = Infinity } = empties <= exactFrom ? {} : budget;
  table ??= new Table();
  table.clear();
  const search = new Search(position, table);

  const legal = new Int32Array(empties);
  const moves = everyMove ? [...legal.subarray(0, position.listMoves(legal, 0))] : [];
  let found = { lines: moves.map((cell) => ({ score: 0, cells: [cell] })), depth: 0, exact: false };
  try {
    for (const { depth, caution } of planRounds(empties, Math.max(1, most))) {
      search.caution = caution;
      const lines =
        moves.length > 0
          ? found.lines.map((line) => scoreMove(search, depth, line)).sort((a, b) => b.score - a.score)
          : [aspire(search, depth, found.lines[0]?.score ?? 0, 0)];
      const isOver = lines[0]!.cells.length === 0;
      found = { lines, depth, exact: isOver || (depth === empties && (caution === CERTAIN || depth === 1)) };
      if (found.exact) break;
      search.mayGoOn = (): boolean => search.nodes < nodes && (hasTime?.() ?? true);
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    // The unfinished round may already have proved another move better.
    const [cells = []] = search.lines;
    const best = found.lines[0]!;
    if (cells.length > 0 && cells[0] !== best.cells[0]) best.cells = cells;
  }
  return { ...found, nodes: search.nodes };
}
