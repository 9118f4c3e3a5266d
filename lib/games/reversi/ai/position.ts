import { opponent, type Seat } from '../../seat';
import { ownerOf, type Board, type Size } from '../board';
import { MEASURE_COUNT, MEASURES, type Weights } from './evaluation/weights';
import { DISC, finalScore } from './score';

/** What the shared search sees of a board. A subclass keeps the discs, and this class keeps the evaluation. */
export abstract class Position {
  readonly size: Size;
  empties: number;
  readonly measures = new Float64Array(MEASURE_COUNT);
  /** By pattern: its code, which every move keeps up to date. */
  readonly codes: Int32Array;
  private readonly links: Int32Array;
  private readonly firstLinks: Int32Array;

  constructor(
    board: Board,
    public seat: Seat,
    private readonly weights: Weights,
  ) {
    const { size, offsets, links, firstLinks } = weights.patterns;
    this.size = size;
    this.empties = board.length;
    this.codes = offsets.slice();
    this.links = links;
    this.firstLinks = firstLinks;
    for (let cell = 0; cell < board.length; cell++) {
      const owner = ownerOf(board[cell]);
      if (owner === undefined) continue;
      this.recode(cell, owner + 1);
      this.empties--;
    }
  }

  /** Writes the legal cells from `at` on, and returns where they end. */
  abstract listMoves(into: Int32Array, at: number): number;
  abstract countMoves(): number;
  /** The mover's discs less the foe's. */
  abstract lead(): number;
  abstract key(): number;
  abstract lock(): number;
  /** These two put down and pick up the mover's disc, and hand `change` to `recode` for each that turns over. */
  protected abstract place(cell: number, change: number): void;
  protected abstract lift(cell: number, change: number): void;
  protected abstract swapSides(): void;

  /**
   * A bound on the exact score, on the side of `alpha` where it lies, if this board has a quicker way to it
   * than the shared search. It adds its work to `effort`.
   */
  solve(_alpha: number, _effort: { nodes: number }): number | undefined {
    return undefined;
  }

  play(cell: number): void {
    // A disc's digit is its seat plus one.
    this.recode(cell, this.seat + 1);
    this.place(cell, 2 * this.seat - 1);
    this.empties--;
    this.pass();
  }

  /** Takes back the last move, which must have been to this cell. */
  undo(cell: number): void {
    this.pass();
    this.empties++;
    this.lift(cell, 1 - 2 * this.seat);
    this.recode(cell, -1 - this.seat);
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

  /** Fills in `measures`, and says whether the game goes on. */
  measure(): boolean {
    const { measures } = this;
    const own = this.countMoves();
    const foe = this.countFoeMoves();
    measures[MEASURES.turn] = 1;
    measures[MEASURES.parity] = this.empties & 1;
    // One more move matters most to a player who has few.
    measures[MEASURES.ownMoves] = Math.sqrt(own);
    measures[MEASURES.foeMoves] = Math.sqrt(foe);
    return own + foe > 0;
  }

  /** An estimate of the final score. It is kept below the score of winning every cell. */
  evaluate(): number {
    if (this.empties === 0 || !this.measure()) return this.finalScore();
    const { byCode, byMeasure } = this.weights.at(this.empties, this.seat);
    const { codes, measures } = this;
    let measured = 0;
    for (let at = 0; at < MEASURE_COUNT; at++) measured += byMeasure[at]! * measures[at]!;
    let score = measured | 0;
    for (let pattern = 0; pattern < codes.length; pattern++) score += byCode[codes[pattern]!]!;
    const most = (this.size * this.size - 1) * DISC;
    return Math.max(-most, Math.min(most, score));
  }

  /** Adds `change` to the cell's digit in every pattern through it. */
  protected recode(cell: number, change: number): void {
    const { codes, links, firstLinks } = this;
    for (let at = firstLinks[cell]!, end = firstLinks[cell + 1]!; at < end; at++) {
      const link = links[at]!;
      codes[link & 0xff]! += Math.imul(link >> 8, change);
    }
  }
}
