import { opponent, type Seat } from '../../seat';
import { ownerOf, type Board, type Size } from '../board';
import { MEASURE_COUNT, MEASURES, type Weights } from './evaluation/weights';
import { DISC, finalScore } from './score';
import type { Table } from './table';

/** A word of `codes` holds black's reading of a pattern in its low half, and white's in its high half. */
const DIGITS = Int32Array.of(1 | (2 << 16), 2 | (1 << 16));

/** What the shared search sees of a board. A subclass keeps the discs, and this class keeps the evaluation. */
export abstract class Position {
  readonly size: Size;
  empties: number;
  readonly measures = new Float64Array(MEASURE_COUNT);
  private readonly codes: Int32Array;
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
    this.codes = new Int32Array(offsets.length);
    this.links = links;
    this.firstLinks = firstLinks;
    for (let cell = 0; cell < board.length; cell++) {
      const owner = ownerOf(board[cell]);
      if (owner === undefined) continue;
      this.recode(cell, DIGITS[owner]!);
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
  /** Places the mover's disc, and tells `recode` of each disc that it flips. */
  protected abstract place(cell: number, change: number): void;
  protected abstract lift(cell: number, change: number): void;
  protected abstract swapSides(): void;

  /**
   * A bound on the exact score, on the side of `alpha` where it lies, if this board has a quicker way to it
   * than the shared search. It adds its work to `effort`.
   */
  solve(_table: Table, _alpha: number, _effort: { nodes: number }): number | undefined {
    return undefined;
  }

  play(cell: number): void {
    const digit = DIGITS[this.seat]!;
    this.recode(cell, digit);
    this.place(cell, digit - DIGITS[opponent(this.seat)]!);
    this.empties--;
    this.pass();
  }

  /** Takes back the last move, which must have been to this cell. */
  undo(cell: number): void {
    this.pass();
    this.empties++;
    const digit = DIGITS[this.seat]!;
    this.lift(cell, DIGITS[opponent(this.seat)]! - digit);
    this.recode(cell, -digit);
  }

  /** A second pass takes it back. */
  pass(): void {
    this.seat = opponent(this.seat);
    this.swapSides();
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

  /** A pattern's code as a seat reads it, counted through all shapes. */
  code(pattern: number, seat: Seat): number {
    return this.weights.patterns.offsets[pattern]! + ((this.codes[pattern]! >>> (seat << 4)) & 0xffff);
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

  /** An estimate of the final score, which never claims all that a sure win of every cell would bring. */
  evaluate(): number {
    if (!this.measure()) return this.finalScore();
    const { byCode, byMeasure } = this.weights.at(this.empties);
    const { codes, measures, seat } = this;
    let measured = 0;
    for (let at = 0; at < MEASURE_COUNT; at++) measured += byMeasure[at]! * measures[at]!;
    let score = measured | 0;
    for (let pattern = 0; pattern < codes.length; pattern++) score += byCode[this.code(pattern, seat)]!;
    const most = (this.size * this.size - 1) * DISC;
    return Math.max(-most, Math.min(most, score));
  }

  protected recode(cell: number, change: number): void {
    const { codes, links, firstLinks } = this;
    for (let at = firstLinks[cell]!, end = firstLinks[cell + 1]!; at < end; at++) {
      const link = links[at]!;
      codes[link & 0xff]! += Math.imul(link >> 8, change);
    }
  }
}
