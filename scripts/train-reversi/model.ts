import type { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import {
  blendAt,
  KNOTS,
  MEASURE_COUNT,
  STEPS_PER_DISC,
  ZERO_BYTE,
  type StoredWeights,
} from '../../lib/games/reversi/ai/evaluation/weights';
import type { Position } from '../../lib/games/reversi/ai/position';
import { range } from '../../lib/games/range';
import { opponent } from '../../lib/games/seat';

export const T = {
  all: 0.3,
  near: 0.5,
  swap: 0.7,
  prior: 30,
  measure: 0.03,
  rate: 0.05,
  epochs: 4,
  lambda: 0.7,
  clip: 12,
};

/** The evaluation as it is learnt: in discs, unrounded, with a weight's knots side by side. */
export class Model {
  private readonly bySlot: Float32Array;
  private readonly byMeasure = new Float64Array(MEASURE_COUNT * KNOTS);
  private readonly visits: Float32Array;
  private readonly spread = new Float64Array(KNOTS);

  constructor(private readonly patterns: Patterns) {
    this.bySlot = new Float32Array(patterns.slotCount * KNOTS);
    this.visits = new Float32Array(patterns.slotCount);
  }

  predict(position: Position): number {
    const { bySlot, byMeasure, patterns } = this;
    const { knot, share } = blendAt(position.empties, patterns);
    let sum = 0;
    position.measure();
    for (let measure = 0; measure < MEASURE_COUNT; measure++) {
      const at = measure * KNOTS + knot;
      sum += position.measures[measure]! * ((1 - share) * byMeasure[at]! + share * byMeasure[at + 1]!);
    }
    for (let pattern = 0; pattern < patterns.offsets.length; pattern++) {
      const at = patterns.slots[position.code(pattern, position.seat)]! * KNOTS + knot;
      sum += (1 - share) * bySlot[at]! + share * bySlot[at + 1]!;
    }
    return sum;
  }

  /** One step of gradient descent on the squared error. */
  learn(position: Position, target: number, rate: number): void {
    const { bySlot, byMeasure, patterns, visits, spread } = this;
    const step = rate * Math.max(-T.clip, Math.min(T.clip, target - this.predict(position)));
    const { knot, share } = blendAt(position.empties, patterns);
    for (let at = 0; at < KNOTS; at++) {
      spread[at] =
        step * ((1 - share) * T.near ** Math.abs(at - knot) + share * T.near ** Math.abs(at - knot - 1));
    }
    for (let measure = 0; measure < MEASURE_COUNT; measure++) {
      const change = T.measure * step * position.measures[measure]!;
      byMeasure[measure * KNOTS + knot]! += (1 - share) * change;
      byMeasure[measure * KNOTS + knot + 1]! += share * change;
    }
    for (let pattern = 0; pattern < patterns.offsets.length; pattern++) {
      const own = patterns.slots[position.code(pattern, position.seat)]!;
      const swapped = patterns.slots[position.code(pattern, opponent(position.seat))]!;
      const pace = 1 / Math.sqrt(Math.sqrt(T.prior + ++visits[own]!));
      for (let at = 0; at < KNOTS; at++) {
        bySlot[own * KNOTS + at]! += pace * spread[at]!;
        bySlot[swapped * KNOTS + at]! -= T.swap * pace * spread[at]!;
      }
    }
  }

  toStored(): StoredWeights {
    const bytesAt = (knot: number): Uint8ClampedArray =>
      Uint8ClampedArray.from(
        this.visits,
        (_, slot) => ZERO_BYTE + STEPS_PER_DISC * this.bySlot[slot * KNOTS + knot]!,
      );
    return {
      patterns: range(KNOTS).map((knot) => Buffer.from(bytesAt(knot)).toString('base64')),
      measures: range(KNOTS).map((knot) =>
        range(MEASURE_COUNT).map((measure) => Number(this.byMeasure[measure * KNOTS + knot]!.toFixed(3))),
      ),
    };
  }
}
