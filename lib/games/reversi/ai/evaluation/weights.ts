import { range } from '../../../range';
import type { Seat } from '../../../seat';
import { DISC } from '../score';
import type { Patterns } from './patterns';

/** Weights are learnt for this many moments, evenly spread from a game's end to its start, and blended between. */
export const KNOTS = 6;

/** What the evaluation counts besides patterns, as indexes into `measures`. The last ones differ by board. */
export const MEASURES = {
  turn: 0,
  parity: 1,
  ownMoves: 2,
  foeMoves: 3,
  eight: { ownCorners: 4, foeCorners: 5, oddQuadrants: 6 },
  wide: { ownFrontier: 4, foeFrontier: 5, lead: 6 },
} as const;
export const MEASURE_COUNT = 7;

/** Those of the position that was measured last. */
export const measures = new Float64Array(MEASURE_COUNT);

/** A pattern's weight is stored as a byte: eighths of a disc, counted from -16 discs. */
export const STEPS_PER_DISC = 8;
export const ZERO_BYTE = 128;

const EMPTIES_PER_PHASE = 4;

/** What the trainer writes. Both lists go knot by knot. */
export interface StoredWeights {
  /** A byte for each slot, in base64. */
  patterns: string[];
  /** In discs. */
  measures: number[][];
}

/** The weights of a few moves of the game, ready to add up. */
export interface Phase {
  byCode: Int16Array;
  byMeasure: Float64Array;
}

/** The knot before the phase with this many empty cells, and the share of the knot after it. */
export function blendAt(empties: number, { size }: Patterns): { knot: number; share: number } {
  const phases = (size * size) / EMPTIES_PER_PHASE;
  const at = (Math.floor(empties / EMPTIES_PER_PHASE) * (KNOTS - 1)) / phases;
  const knot = Math.min(Math.floor(at), KNOTS - 2);
  return { knot, share: at - knot };
}

/** One board size's evaluation. It unpacks each phase when a search first reaches it. */
export class Weights {
  private readonly phases: (Phase | undefined)[];

  constructor(
    readonly patterns: Patterns,
    private readonly stored: StoredWeights,
  ) {
    this.phases = range(2 * (patterns.size ** 2 / EMPTIES_PER_PHASE + 1)).map(() => undefined);
  }

  at(empties: number, seat: Seat): Phase {
    return (this.phases[2 * ((empties / EMPTIES_PER_PHASE) | 0) + seat] ??= this.unpack(empties, seat));
  }

  private unpack(empties: number, seat: Seat): Phase {
    const { knot, share } = blendAt(empties, this.patterns);
    const blend = (from: number, to: number): number => (from + share * (to - from)) * DISC;
    const { stored } = this;
    const [from, to] = [atob(stored.patterns[knot]!), atob(stored.patterns[knot + 1]!)];
    const slots = this.patterns.slots[seat];

    const byCode = new Int16Array(slots.length);
    for (let code = 0; code < slots.length; code++) {
      const slot = slots[code]!;
      const steps = blend(from.charCodeAt(slot) - ZERO_BYTE, to.charCodeAt(slot) - ZERO_BYTE);
      byCode[code] = Math.round(steps / STEPS_PER_DISC);
    }
    const byMeasure = Float64Array.from(stored.measures[knot]!, (weight, at) =>
      blend(weight, stored.measures[knot + 1]![at]!),
    );
    return { byCode, byMeasure };
  }
}
