import { opponent, type Seat } from '../../seat';
import { countEmpty, type Board, type Size } from '../board';
import { MEASURE_COUNT, MEASURES, measures, type Weights } from './evaluation/weights';
import { DISC, finalScore } from './score';

/** What the shared search sees of a board. A subclass keeps the discs. */
export abstract class Position {
  readonly size: Size;
  empties = 0;
  seat: Seat = 0;

  constructor(
    board: Board,
    seat: Seat,
    protected readonly weights: Weights,
  ) {
    this.size = weights.patterns.size;
    this.seat = seat;
    this.empties = countEmpty(board);
  }

  /** Writes the legal cells from `at` on, and returns where they end. */
  abstract listMoves(into: Int32Array, at: number): number;
  abstract countMoves(): number;
  /** The mover's discs less the foe's. */
  abstract lead(): number;
  abstract key(): number;
  abstract lock(): number;
  abstract ownerAt(cell: number): Seat | undefined;
  /** Fills in `measures`, and says whether the game goes on. */
  abstract measure(): boolean;
  /** The sum of the weights of its patterns. */
  protected abstract patternScore(): number;
  /** These two make and take back a move of `seat`'s, and swap the sides. `empties` counts the move's cell. */
  protected abstract place(cell: number): void;
  protected abstract lift(cell: number): void;
  protected abstract swapSides(): void;

  /**
   * A bound on the exact score, on the side of `alpha` where it lies, if this board has a quicker way to it
   * than the shared search. It adds its work to `effort`.
   */
  solve(_alpha: number, _effort: { nodes: number }): number | undefined {
    return undefined;
  }

  play(cell: number): void {
    this.place(cell);
    this.empties--;
    this.seat = opponent(this.seat);
  }

  /** Takes back the last move, which must have been to this cell. */
  undo(cell: number): void {
    this.seat = opponent(this.seat);
    this.empties++;
    this.lift(cell);
  }

  /** A second pass takes it back. */
  pass(): void {
    this.seat = opponent(this.seat);
    this.swapSides();
  }

  legalCells(): number[] {
    const cells = new Int32Array(this.empties);
    return [...cells.subarray(0, this.listMoves(cells, 0))];
  }

  countFoeMoves(): number {
    this.swapSides();
    const count = this.countMoves();
    this.swapSides();
    return count;
  }

  finalScore(): number {
    return finalScore(this.lead(), this.empties);
  }

  /** An estimate of the final score. It is kept below the score of winning every cell. */
  evaluate(): number {
    if (this.empties === 0 || !this.measure()) return this.finalScore();
    const { byMeasure } = this.weights.at(this.empties, 0);
    let measured = 0;
    for (let at = 0; at < MEASURE_COUNT; at++) measured += byMeasure[at]! * measures[at]!;
    const most = (this.size * this.size - 1) * DISC;
    return Math.max(-most, Math.min(most, (measured | 0) + this.patternScore()));
  }

  /** Fills in the measures that all boards have, and says whether the game goes on. */
  protected measureMoves(own: number, foe: number): boolean {
    measures[MEASURES.turn] = 1;
    measures[MEASURES.parity] = this.empties & 1;
    // One more move matters most to a player who has few.
    measures[MEASURES.ownMoves] = Math.sqrt(own);
    measures[MEASURES.foeMoves] = Math.sqrt(foe);
    return own + foe > 0;
  }
}
