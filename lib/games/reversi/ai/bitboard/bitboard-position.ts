import { range } from '../../../range';
import { opponent, type Seat } from '../../../seat';
import { ownerOf, type Board } from '../../board';
import { lowestBit } from '../bits';
import { MEASURES, measures, type Weights } from '../evaluation/weights';
import { Position } from '../position';
import { tryMove } from './flips';
import { Frame } from './frame';
import { countCorners, evenCell, keyOf, lockOf } from './layout';
import { patternScore } from './pattern-score';
import { countQuadrants, oddQuadrants, quadrantsOf } from './quadrants';
import { forgetRecent } from './recent';
import { solve, SOLVES } from './solver';
import { SPOTS } from './spots';
import { ceilingOf } from './stability';

/** The 8×8 board. */
export class BitboardPosition extends Position {
  /** By the number of empty cells: the positions on the way here. */
  private readonly frames = range(this.empties + 1).map(() => new Frame());
  private frame = this.frames[this.empties]!;

  constructor(board: Board, seat: Seat, weights: Weights) {
    super(board, seat, weights);
    const { frame } = this;
    for (const { cell, even, odd } of SPOTS) {
      const owner = ownerOf(board[cell]);
      if (owner === seat) {
        frame.ownEven |= even;
        frame.ownOdd |= odd;
      } else if (owner !== undefined) {
        frame.foeEven |= even;
        frame.foeOdd |= odd;
      }
    }
    forgetRecent();
  }

  listMoves(into: Int32Array, at: number): number {
    const { frame } = this;
    frame.findMoves();
    for (let word = frame.movesEven; word !== 0; word &= word - 1) into[at++] = evenCell(lowestBit(word));
    for (let word = frame.movesOdd; word !== 0; word &= word - 1) into[at++] = evenCell(lowestBit(word)) + 8;
    return at;
  }

  countMoves(): number {
    return this.frame.findMoves();
  }

  lead(): number {
    return this.frame.lead();
  }

  key(): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = this.frame;
    return keyOf(ownEven, ownOdd, foeEven, foeOdd);
  }

  lock(): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = this.frame;
    return lockOf(ownEven, ownOdd, foeEven, foeOdd);
  }

  ownerAt(cell: number): Seat | undefined {
    const { ownEven, ownOdd, foeEven, foeOdd } = this.frame;
    const { even, odd } = SPOTS[cell]!;
    if ((ownEven & even) | (ownOdd & odd)) return this.seat;
    return (foeEven & even) | (foeOdd & odd) ? opponent(this.seat) : undefined;
  }

  /** Whoever alone can move in a quadrant with an odd number of empty cells is likely to get its last. */
  measure(): boolean {
    const { frame } = this;
    frame.pass();
    const foe = frame.findMoves();
    const { movesEven: foeEven, movesOdd: foeOdd } = frame;
    frame.pass();
    const own = frame.findMoves();
    const { movesEven: ownEven, movesOdd: ownOdd } = frame;
    const uneven = oddQuadrants(frame.ownEven | frame.foeEven, frame.ownOdd | frame.foeOdd);
    measures[MEASURES.eight.ownCorners] = countCorners(ownEven, ownOdd);
    measures[MEASURES.eight.foeCorners] = countCorners(foeEven, foeOdd);
    measures[MEASURES.eight.oddQuadrants] =
      countQuadrants(uneven & quadrantsOf(ownEven, ownOdd)) -
      countQuadrants(uneven & quadrantsOf(foeEven, foeOdd));
    return this.measureMoves(own, foe);
  }

  override solve(alpha: number, effort: { nodes: number }): number | undefined {
    const { frame, empties } = this;
    if (empties >= SOLVES.least && empties <= SOLVES.most) return solve(frame, empties, alpha, effort);
    const ceiling = ceilingOf(frame, alpha, empties);
    return ceiling <= alpha ? ceiling : undefined;
  }

  protected patternScore(): number {
    return patternScore(this.frame, this.weights.at(this.empties, 0).byCode);
  }

  protected place(cell: number): void {
    const next = this.frames[this.empties - 1]!;
    tryMove(this.frame, SPOTS[cell]!, next);
    this.frame = next;
  }

  protected lift(): void {
    this.frame = this.frames[this.empties]!;
  }

  protected swapSides(): void {
    this.frame.pass();
  }
}
