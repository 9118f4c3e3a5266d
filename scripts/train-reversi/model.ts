import { range } from '../../lib/games/range';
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
import { opponent } from '../../lib/games/seat';

/** A larger error, in discs, counts as this one, so that a freak game does little harm. */
const MOST_ERROR = 12;
/** What is good for one side is bad for the other, though not equally so: the turn matters. */
const SHARE_FOR_SWAPPED = 0.7;
/** Every position has every measure, and so they need smaller steps than a pattern. */
const MEASURE_PACE = 0.03;
/** A pattern's steps shrink as it is seen more often, and it starts as if seen this often. */
const PRIOR_VISITS = 30;

/** The evaluation as it is learnt: in discs, unrounded, with a weight's knots side by side. */
export class Model {
  private readonly bySlot: Float32Array;
  private readonly byMeasure = new Float64Array(MEASURE_COUNT * KNOTS);
  private readonly visits: Float32Array;
  private readonly stepByKnot = new Float64Array(KNOTS);

  constructor(private readonly patterns: Patterns) {
    this.bySlot = new Float32Array(patterns.slotCount * KNOTS);
    this.visits = new Float32Array(patterns.slotCount);
  }

  predict(position: Position): number {
    const { bySlot, byMeasure } = this;
    const { codes, measures } = position;
    const slots = this.patterns.slots[position.seat];
    const { knot, share } = blendAt(position.empties, this.patterns);
    let sum = 0;
    position.measure();
    for (let measure = 0; measure < MEASURE_COUNT; measure++) {
      const at = measure * KNOTS + knot;
      sum += measures[measure]! * ((1 - share) * byMeasure[at]! + share * byMeasure[at + 1]!);
    }
    for (const code of codes) {
      const at = slots[code]! * KNOTS + knot;
      sum += (1 - share) * bySlot[at]! + share * bySlot[at + 1]!;
    }
    return sum;
  }

  /**
   * One step of gradient descent. Most patterns are rare, so each also teaches its neighbours: the other
   * knots, by half as much at each remove, and itself with the colours swapped.
   */
  learn(position: Position, target: number, rate: number): void {
    const { bySlot, byMeasure, patterns, visits, stepByKnot } = this;
    const step = rate * Math.max(-MOST_ERROR, Math.min(MOST_ERROR, target - this.predict(position)));
    const { knot, share } = blendAt(position.empties, patterns);
    for (let measure = 0; measure < MEASURE_COUNT; measure++) {
      const change = MEASURE_PACE * step * position.measures[measure]!;
      byMeasure[measure * KNOTS + knot]! += (1 - share) * change;
      byMeasure[measure * KNOTS + knot + 1]! += share * change;
    }

    for (let at = 0; at < KNOTS; at++) {
      stepByKnot[at] =
        step * ((1 - share) / (1 << Math.abs(at - knot)) + share / (1 << Math.abs(at - knot - 1)));
    }
    for (const code of position.codes) {
      const own = patterns.slots[position.seat][code]!;
      const swapped = patterns.slots[opponent(position.seat)][code]!;
      const pace = 1 / Math.sqrt(Math.sqrt(PRIOR_VISITS + ++visits[own]!));
      for (let at = 0; at < KNOTS; at++) {
        bySlot[own * KNOTS + at]! += pace * stepByKnot[at]!;
        bySlot[swapped * KNOTS + at]! -= SHARE_FOR_SWAPPED * pace * stepByKnot[at]!;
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
