import type { Seat } from '../../../seat';
import { ownerOf, type Board } from '../../board';
import { countBits, lowestBit } from '../bits';
import type { Weights } from '../evaluation/weights';
import { Position } from '../position';
import type { Table } from '../table';
import { flipLines, flipsIn } from './flips';
import { CELLS, evenBit, evenCell, keyOf, lockOf, oddBit } from './layout';
import { evenMoves, oddMoves } from './moves';
import { P, solve, visited } from './solver';

/** The 8×8 board. */
export class BitboardPosition extends Position {
  private ownEven = 0;
  private ownOdd = 0;
  private foeEven = 0;
  private foeOdd = 0;
  /** By the number of empty cells before a move: the lines that it flipped. */
  private readonly flipped = new Int32Array(CELLS + 1);

  constructor(board: Board, seat: Seat, weights: Weights) {
    super(board, seat, weights);
    for (let cell = 0; cell < CELLS; cell++) {
      const owner = ownerOf(board[cell]);
      if (owner === seat) {
        this.ownEven |= evenBit(cell);
        this.ownOdd |= oddBit(cell);
      } else if (owner !== undefined) {
        this.foeEven |= evenBit(cell);
        this.foeOdd |= oddBit(cell);
      }
    }
  }

  listMoves(into: Int32Array, at: number): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = this;
    for (let word = evenMoves(ownEven, ownOdd, foeEven, foeOdd); word !== 0; word &= word - 1) {
      into[at++] = evenCell(lowestBit(word));
    }
    for (let word = oddMoves(ownEven, ownOdd, foeEven, foeOdd); word !== 0; word &= word - 1) {
      into[at++] = evenCell(lowestBit(word)) + 8;
    }
    return at;
  }

  countMoves(): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = this;
    return (
      countBits(evenMoves(ownEven, ownOdd, foeEven, foeOdd)) +
      countBits(oddMoves(ownEven, ownOdd, foeEven, foeOdd))
    );
  }

  lead(): number {
    return (
      countBits(this.ownEven) + countBits(this.ownOdd) - countBits(this.foeEven) - countBits(this.foeOdd)
    );
  }

  key(): number {
    return keyOf(this.ownEven, this.ownOdd, this.foeEven, this.foeOdd);
  }

  lock(): number {
    return lockOf(this.ownEven, this.ownOdd, this.foeEven, this.foeOdd);
  }

  override solve(table: Table, alpha: number, effort: { nodes: number }): number | undefined {
    if (this.empties > P.most || this.empties < 3) return undefined;
    const score = solve(table, this.ownEven, this.ownOdd, this.foeEven, this.foeOdd, alpha);
    effort.nodes += visited[0]!;
    return score;
  }

  protected place(cell: number, change: number): void {
    this.flipped[this.empties] = flipLines(this.ownEven, this.ownOdd, this.foeEven, this.foeOdd, cell);
    this.lift(cell, change);
  }

  /** Toggles the move's discs, which makes the move just as it takes it back. */
  protected lift(cell: number, change: number): void {
    const lines = this.flipped[this.empties]!;
    const even = flipsIn(0, lines, cell);
    const odd = flipsIn(1, lines, cell);
    this.ownEven ^= even | evenBit(cell);
    this.ownOdd ^= odd | oddBit(cell);
    this.foeEven ^= even;
    this.foeOdd ^= odd;
    for (let word = even; word !== 0; word &= word - 1) this.recode(evenCell(lowestBit(word)), change);
    for (let word = odd; word !== 0; word &= word - 1) this.recode(evenCell(lowestBit(word)) + 8, change);
  }

  protected swapSides(): void {
    const { ownEven, ownOdd } = this;
    this.ownEven = this.foeEven;
    this.ownOdd = this.foeOdd;
    this.foeEven = ownEven;
    this.foeOdd = ownOdd;
  }
}
