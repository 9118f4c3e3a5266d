import { promiseAt, ranked, takeBest } from './move-list';
import type { Position } from './position';
import { CARE, marginOf, shallowDepth, type Care } from './prob-cut';
import { DISC, INFINITE } from './score';
import { NO_MOVE, NOT_FOUND, table, worthOf } from './table';

const NODES_PER_BUDGET_CHECK = 256;

/** The least depths at which each of these pays for itself. */
const FROM_DEPTH = { table: 2, probCut: 5, rankByEvaluation: 3, rankBySearch: 11 };
/** A search to the end has cheaper leaves, so there the costlier rankings pay later. */
const FROM_EMPTIES = { rankByEvaluation: 8, rankBySearch: 18 };

/** On the way to the end, a move that leaves few replies is quick to prove, even when it is not quite the best. */
const COST_OF_A_REPLY = 3.5 * DISC;
/** Moves that fall this far short of the window need no ranking among themselves. */
const HOPELESS = 12 * DISC;

/** Unwinds a search whose budget is spent. Its position is then left somewhere down a line. */
export class OutOfBudget extends Error {}

/**
 * Principal-variation search, on any board. The first move of a position gets the open window, and the others
 * are only asked whether they beat it. Scores fail soft: one outside the window is a bound on that side.
 */
export class Search {
  nodes = 0;
  /** For the lines that reach the end of the game. */
  care: Care = CARE.usual;
  mayGoOn: () => boolean = () => true;
  /**
   * By ply: the best line from there, in which `NO_MOVE` is a pass. Only open windows keep it. The root's
   * stays until another is found, so that a search that is cut short still has it.
   */
  readonly lines: number[][] = [[]];
  private nextCheck = 0;
  /** The move lists of the positions on the way here, up to `top`. */
  private readonly moves: Int32Array;
  private top = 0;
  /** By cell and seat: how much a move has refuted so far. */
  private readonly history: Int32Array;

  constructor(readonly position: Position) {
    const { size, empties } = position;
    this.moves = new Int32Array((empties * (empties + 1)) / 2);
    this.history = new Int32Array(2 * size * size);
  }

  /** Looks `depth` moves ahead, not counting passes. With as many as there are empty cells, it sees the end. */
  score(depth: number, alpha: number, beta: number, ply: number): number {
    const { position } = this;
    const isOpen = beta - alpha > 1;
    if (isOpen && ply > 0) this.lines[ply] = [];
    if (++this.nodes >= this.nextCheck) this.checkBudget();
    if (depth === 0) return position.evaluate();
    const isToEnd = depth === position.empties;
    const solved = isToEnd && !isOpen ? position.solve(alpha, this) : undefined;
    if (solved !== undefined) return solved;

    const usesTable = depth >= FROM_DEPTH.table;
    const key = usesTable ? position.key() : 0;
    const lock = usesTable ? position.lock() : 0;
    const care = isToEnd ? this.care : CARE.usual;
    const worth = worthOf(depth, care);
    const entry = usesTable ? table.find(key, lock) : NOT_FOUND;
    let bestMove = entry === NOT_FOUND ? NO_MOVE : table.move(entry);
    if (!isOpen) {
      const known = entry === NOT_FOUND ? INFINITE : table.bound(entry, worth, alpha);
      const likely = known === INFINITE ? this.probCut(depth, care, alpha, ply) : known;
      if (likely !== INFINITE) return likely;
    }

    const first = this.top;
    const end = position.listMoves(this.moves, first);
    if (end === first) return this.scorePass(depth, alpha, beta, ply);
    this.top = end;
    // The move on record goes first, and often spares the work of ranking the others.
    const rest = this.takeOut(bestMove, first, end) ? first + 1 : first;
    // ProbCut would drop a move that is ranked below this at first sight, so it need not be made again.
    const mayDrop = !isOpen && !isToEnd && depth >= FROM_DEPTH.rankByEvaluation && rest + 1 < end;
    const futile = mayDrop ? alpha - marginOf(position, depth - 1, 0, care) : 0;
    let best = -INFINITE;
    for (let at = first; at < end && best < beta; at++) {
      if (at === rest && at + 1 < end) this.rank(at, end, depth, alpha, ply);
      const cell = at < rest ? bestMove : takeBest(this.moves, at, end);
      if (mayDrop && at > first && promiseAt(this.moves, at) < futile) {
        best = Math.max(best, alpha);
        break;
      }
      const score = this.scoreMove(cell, at === first, depth, Math.max(alpha, best), beta, ply);
      if (score <= best) continue;
      best = score;
      bestMove = cell;
      if (isOpen && score > alpha) this.lines[ply] = score < beta ? [cell, ...this.lines[ply + 1]!] : [cell];
    }
    this.top = first;

    if (best >= beta) this.history[2 * bestMove + position.seat]! += depth;
    if (usesTable) table.store(key, lock, worth, alpha, beta, best, bestMove);
    return best;
  }

  private checkBudget(): void {
    this.nextCheck = this.nodes + NODES_PER_BUDGET_CHECK;
    if (!this.mayGoOn()) throw new OutOfBudget();
  }

  private scoreMove(
    cell: number,
    isFirst: boolean,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    this.position.play(cell);
    // `0 - x`, because `-x` can give -0, which V8 does not keep as an integer.
    let score = isFirst ? 0 : 0 - this.score(depth - 1, ~alpha, 0 - alpha, ply + 1);
    if (isFirst || (score > alpha && score < beta))
      score = 0 - this.score(depth - 1, 0 - beta, 0 - alpha, ply + 1);
    this.position.undo(cell);
    return score;
  }

  private scorePass(depth: number, alpha: number, beta: number, ply: number): number {
    const { position } = this;
    if (position.countFoeMoves() === 0) return position.finalScore();
    position.pass();
    const score = 0 - this.score(depth, 0 - beta, 0 - alpha, ply + 1);
    position.pass();
    if (beta - alpha > 1) this.lines[ply] = [NO_MOVE, ...this.lines[ply + 1]!];
    return score;
  }

  /** The bound that ProbCut predicts, or `INFINITE` when it is too close to call. */
  private probCut(depth: number, care: Care, alpha: number, ply: number): number {
    if (care === CARE.exact) return INFINITE;
    const { position } = this;
    const lead = position.evaluate() - alpha;
    if (Math.abs(lead) > marginOf(position, depth, 0, care)) return lead > 0 ? alpha + 1 : alpha;
    if (depth < FROM_DEPTH.probCut) return INFINITE;
    const shallow = shallowDepth(depth);
    const margin = marginOf(position, depth, shallow, care);
    if (3 * Math.abs(lead) < margin) return INFINITE;

    const bar = lead > 0 ? alpha + margin : alpha - margin;
    const isAbove = this.score(shallow, bar, bar + 1, ply) > bar;
    if (lead > 0) return isAbove ? alpha + 1 : INFINITE;
    return isAbove ? INFINITE : alpha;
  }

  /** If the cell is in the list, leaves the others from `first + 1` on. */
  private takeOut(cell: number, first: number, end: number): boolean {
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
    const { rankByEvaluation, rankBySearch } = isToEnd ? FROM_EMPTIES : FROM_DEPTH;
    for (let at = from; at < end; at++) {
      const cell = moves[at]!;
      if (depth < FROM_DEPTH.rankByEvaluation) {
        moves[at] = ranked(cell, history[2 * cell + position.seat]!);
        continue;
      }
      this.nodes++;
      position.play(cell);
      let cost = isToEnd ? COST_OF_A_REPLY * position.countMoves() : 0;
      if (depth >= rankBySearch) {
        cost += this.score(1 + Math.floor((depth - rankBySearch) / 3), -INFINITE, HOPELESS - alpha, ply + 1);
      } else if (depth >= rankByEvaluation) cost += position.evaluate();
      position.undo(cell);
      moves[at] = ranked(cell, 0 - cost);
    }
  }
}
