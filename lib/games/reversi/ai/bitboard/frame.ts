import { countPair } from '../bits';
import { evenMoves, oddMoves } from './moves';

/** An 8×8 position. A search makes each move by writing a frame that it keeps for it, so it has nothing to take back. */
export class Frame {
  ownEven = 0;
  ownOdd = 0;
  foeEven = 0;
  foeOdd = 0;
  /** The mover's legal moves, as `findMoves` last left them. */
  movesEven = 0;
  movesOdd = 0;

  /** Gives how many there are. */
  findMoves(): number {
    const { ownEven, ownOdd, foeEven, foeOdd } = this;
    this.movesEven = evenMoves(ownEven, ownOdd, foeEven, foeOdd);
    this.movesOdd = oddMoves(ownEven, ownOdd, foeEven, foeOdd);
    return countPair(this.movesEven, this.movesOdd);
  }

  /** A second pass takes it back. */
  pass(): void {
    const { ownEven, ownOdd } = this;
    this.ownEven = this.foeEven;
    this.ownOdd = this.foeOdd;
    this.foeEven = ownEven;
    this.foeOdd = ownOdd;
  }

  /** The mover's discs less the foe's. */
  lead(): number {
    return countPair(this.ownEven, this.ownOdd) - countPair(this.foeEven, this.foeOdd);
  }
}
