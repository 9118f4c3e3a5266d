import { range } from '../../range';
import type { Position } from './position';
import { CARE, type Care } from './prob-cut';
import { DISC, INFINITE } from './score';
import { OutOfBudget, Search } from './search';
import { table } from './table';

/** A search stops at the first limit that it meets, or when it is exact. Without `hasTime` it is repeatable. */
export interface Budget {
  /** How many moves to look ahead. */
  depth?: number;
  /** How many positions to look at. */
  nodes?: number;
  /** The share of `nodes` that the position deserves, going by the rounds so far. It is all of them otherwise. */
  share?: (rounds: readonly Variation[]) => number;
  /** With this many empty cells or fewer, `depth` and `nodes` do not apply. */
  exactFrom?: number;
  hasTime?: () => boolean;
}

export interface Variation {
  score: number;
  /** Cells, and `NO_MOVE` for a pass. */
  cells: number[];
}

export interface SearchResult {
  /** The best line, or one for each legal move with the best first. */
  lines: Variation[];
  depth: number;
  exact: boolean;
  nodes: number;
}

interface Round {
  depth: number;
  care: Care;
}

/** A search that stops nearer the end than this costs about as much as one that goes all the way. */
const LEAST_LEFT = 8;
/** Searches to the end that give a likely result long before the exact one, and the fewest empty cells at which each pays. */
const TRIALS = [
  { care: CARE.hasty, from: 16 },
  { care: CARE.usual, from: 19 },
  { care: CARE.wary, from: 25 },
];
/** With more than this share of the nodes spent, another round would seldom get through its first move. */
const LAST_START = 0.6;
/** How far a score tends to move from one round to the next. */
const DRIFT = 3 * DISC;

/** Each round leaves good moves in the table for the next. */
function planRounds(empties: number, most: number): Round[] {
  const upTo = (deepest: number): Round[] =>
    range(deepest).map((at) => ({ depth: at + 1, care: CARE.usual }));
  if (most < empties) return upTo(most).filter(({ depth }) => depth === 1 || (most - depth) % 2 === 0);
  return [
    ...upTo(empties < 2 ? 0 : Math.max(1, empties - LEAST_LEFT)),
    ...TRIALS.filter(({ from }) => empties >= from).map(({ care }) => ({ depth: empties, care })),
    { depth: empties, care: CARE.exact },
  ];
}

/** Searches a narrow window around a guess, and moves it until the score falls inside. */
function aspire(search: Search, depth: number, guess: number, ply: number): Variation {
  const { position } = search;
  const isExact = search.care === CARE.exact;
  const isToEnd = depth === position.empties;
  // Final scores are even, so a window of a disc on each side holds just one.
  let score = isToEnd ? (Math.round(guess / (2 * DISC)) * 2 * DISC) | 0 : guess;
  let reach = isToEnd ? DISC : DRIFT;
  let [alpha, beta] = depth <= 2 ? [-INFINITE, INFINITE] : [score - reach, score + reach];
  for (; ; reach *= isExact ? 1 : 2) {
    score = search.score(depth, alpha, beta, ply);
    if (score > alpha && score < beta) return { score, cells: search.lines[ply]! };
    // Only an exact search gives a proved bound, so only then does the window's other side move too.
    if (score <= alpha) [alpha, beta] = [Math.max(-INFINITE, score - reach), isExact ? score + 1 : beta];
    else [alpha, beta] = [isExact ? score - 1 : alpha, Math.min(INFINITE, score + reach)];
  }
}

function rescore(search: Search, depth: number, { score, cells }: Variation): Variation {
  const cell = cells[0]!;
  search.position.play(cell);
  const reply = aspire(search, depth - 1, 0 - score, 1);
  search.position.undo(cell);
  return { score: 0 - reply.score, cells: [cell, ...reply.cells] };
}

/** Iterative deepening. The first round is always finished. A spent budget leaves `position` unusable. */
export function deepen(position: Position, budget: Budget, everyMove: boolean): SearchResult {
  const { empties } = position;
  const { exactFrom = 0, share, hasTime } = budget;
  const { depth: most = Infinity, nodes = Infinity } = empties <= exactFrom ? {} : budget;
  table.clear();
  const search = new Search(position);

  const moves = everyMove ? position.legalCells() : [];
  let found = { lines: moves.map((cell) => ({ score: 0, cells: [cell] })), depth: 0, exact: false };
  const rounds: Variation[] = [];
  try {
    for (const { depth, care } of planRounds(empties, Math.max(1, most))) {
      search.care = care;
      const lines =
        moves.length > 0
          ? found.lines.map((line) => rescore(search, depth, line)).sort((a, b) => b.score - a.score)
          : [aspire(search, depth, found.lines[0]?.score ?? 0, 0)];
      const isOver = lines[0]!.cells.length === 0;
      found = { lines, depth, exact: care === CARE.exact || isOver };
      rounds.push(lines[0]!);
      if (found.exact || search.nodes > LAST_START * nodes * (share?.(rounds) ?? 1)) break;
      search.mayGoOn = (): boolean => search.nodes < nodes && (hasTime?.() ?? true);
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
    // The unfinished round may already have found another move better.
    const cells = search.lines[0]!;
    const best = found.lines[0]!;
    if (cells.length > 0 && cells[0] !== best.cells[0]) best.cells = cells;
  }
  return { ...found, nodes: search.nodes };
}
