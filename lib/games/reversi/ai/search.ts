import { ranked, takeBest } from './move-list';
import type { Position } from './position';
import { DISC, INFINITE } from './score';
import { CERTAIN, NO_MOVE, NOT_FOUND, worthOf, type Table } from './table';

export const Q = {
  mob: 1.0,
  sortDiv: 3,
  sortOff: 15,
  margins: [1.0, 1.6, 2.4],
  gap: 10,
  etc: 1,
  cautions: [0, 2],
  sigma: 1,
  allMargin: 12,
  minCut: 3,
  evalSort: 3,
  shDiv: 4,
  endDiv: 4,
};

/** The budget is looked at after this many nodes. */
const NODES_PER_CHECK = 256;
const LEAST_TABLE_DEPTH = 2;

/** Unwinds a search whose budget is spent. Its position is then left somewhere down a line. */
export class OutOfBudget extends Error {}

/**
 * Principal-variation search, on any board. The first move of a position gets the full window, and the others
 * are only asked whether they beat it. Scores fail soft: one outside the window is a bound on that side.
 */
export class Search {
  nodes = 0;
  caution = CERTAIN;
  /** By ply: the best line from there, in which `NO_MOVE` is a pass. Only open windows keep it. */
  readonly lines: number[][] = [];
  mayGoOn: () => boolean = () => true;
  private nextCheck = 0;
  private readonly moves: Int32Array;
  private top = 0;
  /** By cell and seat: how often a move has refuted another. */
  private readonly history: Int32Array;

  constructor(
    readonly position: Position,
    private readonly table: Table,
  ) {
    const { size, empties } = position;
    this.moves = new Int32Array(empties * (empties + 1));
    this.history = new Int32Array(2 * size * size);
  }

  /** Looks `depth` moves ahead, not counting passes. With as many as there are empty cells, it sees the end. */
  score(depth: number, alpha: number, beta: number, ply: number): number {
    const { position, table } = this;
    const isOpen = beta - alpha > 1;
    if (isOpen) this.lines[ply] = [];
    if (++this.nodes >= this.nextCheck) this.checkBudget();
    if (depth === 0) return position.evaluate();
    const solved = !isOpen && depth === position.empties ? position.solve(table, alpha, this) : undefined;
    if (solved !== undefined) return solved;

    const usesTable = depth >= LEAST_TABLE_DEPTH;
    const key = usesTable ? position.key() : 0;
    const lock = usesTable ? position.lock() : 0;
    const worth = worthOf(depth, this.caution);
    const entry = usesTable ? table.find(key, lock) : NOT_FOUND;
    if (!isOpen && entry !== NOT_FOUND && table.worth(entry) >= worth) {
      if (table.lower(entry) >= beta) return table.lower(entry);
      if (table.upper(entry) <= alpha) return table.upper(entry);
    }
    let bestMove = entry === NOT_FOUND ? NO_MOVE : table.move(entry);

    if (!isOpen && depth >= Q.minCut && this.caution < CERTAIN) {
      const guess = this.probCut(depth, alpha, ply);
      if (guess !== 0) return guess > 0 ? beta : alpha;
    }

    const first = this.top;
    const end = position.listMoves(this.moves, first);
    if (end === first) return this.scorePass(depth, alpha, beta, ply);
    this.top = end;

    // The move on record goes first, and often spares the work of ranking the others.
    const unranked = this.putFirst(bestMove, first, end) ? first + 1 : first;
    let best = -INFINITE;
    for (let at = first; at < end && best < beta; at++) {
      if (at === unranked && at + 1 < end) this.rank(at, end, depth, alpha, ply);
      const cell = at < unranked ? bestMove : takeBest(this.moves, at, end);
      const floor = Math.max(alpha, best);
      position.play(cell);
      let score = at === first ? INFINITE : 0 - this.score(depth - 1, ~floor, 0 - floor, ply + 1);
      if (at === first || (score > floor && score < beta)) {
        score = 0 - this.score(depth - 1, 0 - beta, 0 - floor, ply + 1);
      } else if (isOpen) this.lines[ply + 1] = [];
      position.undo(cell);
      if (score <= best) continue;
      best = score;
      bestMove = cell;
      if (isOpen && score > alpha) this.extendLine(ply, cell);
    }
    this.top = first;

    if (best >= beta) this.history[2 * bestMove + position.seat]! += depth;
    if (usesTable) table.store(key, lock, worth, alpha, beta, best, bestMove);
    return best;
  }

  private checkBudget(): void {
    this.nextCheck = this.nodes + NODES_PER_CHECK;
    if (!this.mayGoOn()) throw new OutOfBudget();
  }

  private extendLine(ply: number, move: number): void {
    this.lines[ply] = [move, ...this.lines[ply + 1]!];
  }

  private scorePass(depth: number, alpha: number, beta: number, ply: number): number {
    const { position } = this;
    if (position.countFoeMoves() === 0) return position.finalScore();
    position.pass();
    const score = 0 - this.score(depth, 0 - beta, 0 - alpha, ply + 1);
    position.pass();
    if (beta - alpha > 1) this.extendLine(ply, NO_MOVE);
    return score;
  }

  /**
   * ProbCut: a shallow search that lands far outside the window predicts that a deep one would too.
   * Positive for surely above `alpha`, negative for surely not, and 0 for too close to call.
   */
  private probCut(depth: number, alpha: number, ply: number): number {
    const { position } = this;
    const shallow = 2 * Math.floor(depth / Q.shDiv) + (depth & 1);
    const margin = Math.round(
      Q.margins[this.caution]! * Q.sigma * (position.size / 8) * (2.2 + 0.2 * (depth - shallow)) * DISC,
    );
    const estimate = position.evaluate();
    if (estimate > alpha && this.score(shallow, alpha + margin, alpha + margin + 1, ply) > alpha + margin)
      return 1;
    if (estimate <= alpha && this.score(shallow, alpha - margin, alpha - margin + 1, ply) <= alpha - margin)
      return -1;
    return 0;
  }

  private putFirst(cell: number, first: number, end: number): boolean {
    const { moves } = this;
    for (let at = first; at < end; at++) {
      if (moves[at] !== cell) continue;
      moves[at] = moves[first]!;
      return true;
    }
    return false;
  }

  /** The deeper the search, the more it pays to spend on trying the best move first. */
  private rank(from: number, end: number, depth: number, alpha: number, ply: number): void {
    const { position, moves, history } = this;
    const isToEnd = depth === position.empties;
    const lookahead = Math.max(0, Math.floor(isToEnd ? (depth - Q.sortOff) / Q.sortDiv : (depth - 5) / 3));
    for (let at = from; at < end; at++) {
      const cell = moves[at]!;
      if (depth < Q.evalSort) {
        moves[at] = ranked(cell, Math.min(history[2 * cell + position.seat]!, 2 ** 22));
        continue;
      }
      position.play(cell);
      const reply =
        lookahead === 0
          ? position.evaluate()
          : this.score(lookahead, -INFINITE, Q.allMargin * DISC - alpha, ply + 1);
      // A move that leaves few replies is quick to search, even when it is not quite the best.
      const breadth = isToEnd ? (position.countMoves() * Q.mob * DISC) | 0 : 0;
      position.undo(cell);
      this.nodes++;
      moves[at] = ranked(cell, 0 - reply - breadth);
    }
  }
}
