import type { Seat } from '../../../seat';
import { ownerOf, type Board } from '../../board';
import { countBits, lowestBit } from '../bits';
import type { Weights } from '../evaluation/weights';
import { Position } from '../position';
import { tryMove } from './flips';
import { frameFor, OWN_EVEN, OWN_ODD, words, writeFrame } from './frames';
import { CELLS, evenBit, evenCell, keyOf, lockOf, oddBit } from './layout';
import { evenMoves, oddMoves } from './moves';
import { solve, SOLVES } from './solver';

/** The 8×8 board. */
export class BitboardPosition extends Position {
  private ownEven = 0;
  private ownOdd = 0;
  private foeEven = 0;
  private foeOdd = 0;
  /** By the number of empty cells before a move: the discs that it flipped, in two words. */
  private readonly flipped = new Int32Array(2 * (CELLS + 1));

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

  override solve(alpha: number, effort: { nodes: number }): number | undefined {
    const { empties } = this;
    return empties < SOLVES.least || empties > SOLVES.most
      ? undefined
      : solve(this.toFrame(), empties, alpha, effort);
  }

  protected place(cell: number, change: number): void {
    const frame = this.toFrame();
    tryMove(frame, cell, frame);
    this.flipped[2 * this.empties] = this.foeEven ^ words[frame + OWN_EVEN]!;
    this.flipped[2 * this.empties + 1] = this.foeOdd ^ words[frame + OWN_ODD]!;
    this.lift(cell, change);
  }

  /** Toggles the move's discs, which makes the move just as it takes it back. */
  protected lift(cell: number, change: number): void {
    const even = this.flipped[2 * this.empties]!;
    const odd = this.flipped[2 * this.empties + 1]!;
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

  private toFrame(): number {
    const frame = frameFor(0, 0);
    writeFrame(frame, this.ownEven, this.ownOdd, this.foeEven, this.foeOdd);
    return frame;
  }
}
