import { opponent, type Seat } from '../../seat';
import { ownerOf, type Board } from '../board';
import { countBits, lowestBit } from './bits';
import { PatternCodes } from './evaluation/pattern-codes';
import { MEASURES, measures, type Weights } from './evaluation/weights';
import { Position } from './position';
import { mixKey, mixLock } from './table';

/** No move flips more: ten discs along each of its four lines. */
const MOST_FLIPS = 40;

/** The cells in a row and those beside them. */
function widened(row: number): number {
  return row | (row << 1) | (row >> 1);
}

/** A 10×10 or 12×12 board: a word for each row of each side, between two rows that stay empty. */
export class WidePosition extends Position {
  private own: Int32Array;
  private foe: Int32Array;
  /** What `findMoves` found, row by row. */
  private readonly legal: Int32Array;
  private readonly wholeRow: number;
  /** A stack of the cells that each move flipped, with their number on top. */
  private readonly flipped: Uint8Array;
  private top = 0;
  private readonly patterns: PatternCodes;

  constructor(board: Board, seat: Seat, weights: Weights) {
    super(board, seat, weights);
    const { size } = this;
    this.own = new Int32Array(size + 2);
    this.foe = new Int32Array(size + 2);
    this.legal = new Int32Array(size + 2);
    this.wholeRow = (1 << size) - 1;
    this.flipped = new Uint8Array(board.length * (MOST_FLIPS + 1));
    this.patterns = new PatternCodes(weights.patterns);
    for (let cell = 0; cell < board.length; cell++) {
      const owner = ownerOf(board[cell]);
      if (owner === undefined) continue;
      this.toggle(owner === seat ? this.own : this.foe, cell);
      this.patterns.change(cell, owner + 1);
    }
  }

  listMoves(into: Int32Array, at: number): number {
    const { size, legal } = this;
    this.findMoves();
    for (let row = 1; row <= size; row++) {
      for (let word = legal[row]!; word !== 0; word &= word - 1)
        into[at++] = (row - 1) * size + lowestBit(word);
    }
    return at;
  }

  countMoves(): number {
    const { size, legal } = this;
    this.findMoves();
    let count = 0;
    for (let row = 1; row <= size; row += 2) count += countBits((legal[row]! << 16) | legal[row + 1]!);
    return count;
  }

  lead(): number {
    const { size, own } = this;
    let discs = 0;
    for (let row = 1; row <= size; row += 2) discs += countBits((own[row]! << 16) | own[row + 1]!);
    return 2 * discs + this.empties - size * size;
  }

  key(): number {
    let hash = 1;
    for (let row = 1; row <= this.size; row++) hash = mixKey(hash, (this.own[row]! << 16) | this.foe[row]!);
    return hash;
  }

  lock(): number {
    let hash = 1;
    for (let row = 1; row <= this.size; row++) hash = mixLock(hash, (this.foe[row]! << 16) | this.own[row]!);
    return hash;
  }

  ownerAt(cell: number): Seat | undefined {
    const row = ((cell / this.size) | 0) + 1;
    const bit = 1 << (cell % this.size);
    if (this.own[row]! & bit) return this.seat;
    return this.foe[row]! & bit ? opponent(this.seat) : undefined;
  }

  protected patternScore(): number {
    const { byCode } = this.weights.at(this.empties, this.seat);
    const { codes } = this.patterns;
    let score = 0;
    for (let pattern = 0; pattern < codes.length; pattern++) score += byCode[codes[pattern]!]!;
    return score;
  }

  protected place(cell: number): void {
    const { size, own, foe, flipped } = this;
    const row = ((cell / size) | 0) + 1;
    const column = cell % size;
    const bottom = this.top;
    for (let down = -1; down <= 1; down++) {
      for (let right = -1; right <= 1; right++) {
        // Off either side of the board, a shift finds only bits that are never set.
        let far = 1;
        while ((foe[row + far * down]! >>> (column + far * right)) & 1) far++;
        if (far === 1 || !((own[row + far * down]! >>> (column + far * right)) & 1)) continue;
        while (--far > 0) flipped[this.top++] = cell + far * (down * size + right);
      }
    }
    this.toggleMove(cell, bottom, 1);
    flipped[this.top] = this.top - bottom;
    this.top++;
    this.swapSides();
  }

  protected lift(cell: number): void {
    this.swapSides();
    const count = this.flipped[--this.top]!;
    this.toggleMove(cell, this.top - count, -1);
    this.top -= count;
  }

  protected swapSides(): void {
    const { own } = this;
    this.own = this.foe;
    this.foe = own;
  }

  /** Patterns cover too little of these boards to see the lead, or the frontier: the discs beside an empty cell. */
  measure(): boolean {
    const { size, own, foe, wholeRow } = this;
    let ownFrontier = 0;
    let foeFrontier = 0;
    let above = 0;
    let here = wholeRow & ~(own[1]! | foe[1]!);
    for (let row = 1; row <= size; row++) {
      const below = row < size ? wholeRow & ~(own[row + 1]! | foe[row + 1]!) : 0;
      const exposed = widened(above | here | below);
      ownFrontier += countBits(own[row]! & exposed);
      foeFrontier += countBits(foe[row]! & exposed);
      above = here;
      here = below;
    }
    measures[MEASURES.wide.ownFrontier] = Math.sqrt(ownFrontier);
    measures[MEASURES.wide.foeFrontier] = Math.sqrt(foeFrontier);
    measures[MEASURES.wide.lead] = this.lead() / size;
    return this.measureMoves(this.countMoves(), this.countFoeMoves());
  }

  private toggle(rows: Int32Array, cell: number): void {
    rows[((cell / this.size) | 0) + 1]! ^= 1 << (cell % this.size);
  }

  /** Makes a move, or with a `sign` of -1 takes it back. Its flips lie on the stack from `bottom` up. */
  private toggleMove(cell: number, bottom: number, sign: number): void {
    // A disc's digit is its seat plus one.
    const change = sign * (2 * this.seat - 1);
    this.toggle(this.own, cell);
    this.patterns.change(cell, sign * (this.seat + 1));
    for (let at = bottom; at < this.top; at++) {
      const flip = this.flipped[at]!;
      this.toggle(this.own, flip);
      this.toggle(this.foe, flip);
      this.patterns.change(flip, change);
    }
  }

  private findMoves(): void {
    const { size, own, foe, legal } = this;
    for (let row = 1; row <= size; row++) {
      const foes = foe[row]!;
      // To the right, the carry of an addition runs through the enclosed discs.
      let ends = foes + (foes & (own[row]! << 1));
      for (let run = foes & (own[row]! >> 1); run !== 0; run = foes & (run >> 1)) ends |= run >> 1;
      legal[row] = ends;
    }
    this.sweep(1, 1);
    this.sweep(size, -1);
  }

  /** Follows runs of the foe's discs from row to row, straight and slanting, and notes where they end. */
  private sweep(first: number, step: number): void {
    const { size, own, foe, legal, wholeRow } = this;
    let left = 0;
    let straight = 0;
    let right = 0;
    for (let row = first; row >= 1 && row <= size; row += step) {
      const behind = own[row - step]!;
      const foes = foe[row]!;
      legal[row] = (legal[row]! | (left >> 1) | straight | (right << 1)) & wholeRow & ~(own[row]! | foes);
      left = foes & ((left | behind) >> 1);
      straight = foes & (straight | behind);
      right = foes & ((right | behind) << 1);
    }
  }
}
