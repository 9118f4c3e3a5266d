import { range } from '../../lib/games/range';
import { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { SHAPES } from '../../lib/games/reversi/ai/evaluation/shapes';
import {
  blendAt,
  KNOTS,
  MEASURE_COUNT,
  STEPS_PER_DISC,
  ZERO_BYTE,
  type StoredWeights,
} from '../../lib/games/reversi/ai/evaluation/weights';
import type { Size } from '../../lib/games/reversi/board';
import type { Examples } from './examples';
import { absorbParts, PARTS } from './parts';

/** A larger error, in discs for each row of the board, counts as this one, so that a freak game does little harm. */
const MOST_ERROR = 1.5;
/** With a lead of this many discs for each row, a position counts half as much as an even one. */
const HALF_INTEREST = 3;
/** What is good for one side is bad for the other, though not equally so: the turn matters. */
const SHARE_FOR_SWAPPED = 0.65;
/** Every position has every measure, and so they need smaller steps than a pattern. */
const MEASURE_PACE = 0.01;
/** A pattern's steps shrink as it is seen more often. This is by the leading zeros of that count. */
const PACES = Float64Array.from(range(33), (zeros) => 0.43 * (1 + 2 ** (31.5 - zeros) / 30) ** -0.38);

/** The evaluation as it is learnt: in discs, unrounded, with a weight's knots side by side. */
export class Model {
  readonly patterns: Patterns;
  private readonly bySlot: Float32Array;
  private readonly byMeasure = new Float64Array(MEASURE_COUNT * KNOTS);
  private readonly visits: Int32Array;
  /** By slot: that of the same pattern with the colours swapped. */
  private readonly swapped: Int32Array;
  private readonly stepByKnot = new Float64Array(KNOTS);

  constructor(size: Size) {
    this.patterns = new Patterns(size, [...SHAPES[size], ...PARTS[size]]);
    const { slotCount, slots } = this.patterns;
    this.bySlot = new Float32Array(slotCount * KNOTS);
    this.visits = new Int32Array(slotCount);
    this.swapped = new Int32Array(slotCount);
    slots[0].forEach((slot, code) => (this.swapped[slot] = slots[1][code]!));
  }

  predict({ slots, width, measures, empties }: Examples, example: number): number {
    const { bySlot, byMeasure } = this;
    const { knot, share } = blendAt(empties[example]!, this.patterns);
    let before = 0;
    let after = 0;
    for (let measure = 0; measure < MEASURE_COUNT; measure++) {
      const amount = measures[example * MEASURE_COUNT + measure]!;
      before += amount * byMeasure[measure * KNOTS + knot]!;
      after += amount * byMeasure[measure * KNOTS + knot + 1]!;
    }
    for (let at = example * width, end = at + width; at < end; at++) {
      const weight = slots[at]! * KNOTS + knot;
      before += bySlot[weight]!;
      after += bySlot[weight + 1]!;
    }
    return before + share * (after - before);
  }

  /**
   * One step of gradient descent. Most patterns are rare, so each also teaches its neighbours: the other
   * knots, by half as much at each remove, and itself with the colours swapped.
   */
  learn(examples: Examples, example: number, rate: number): void {
    const { bySlot, byMeasure, patterns, visits, swapped, stepByKnot } = this;
    const { slots, width, measures, empties, targets } = examples;
    const step = rate * this.errorOf(this.predict(examples, example), targets[example]!);
    const { knot, share } = blendAt(empties[example]!, patterns);
    for (let measure = 0; measure < MEASURE_COUNT; measure++) {
      const change = MEASURE_PACE * step * measures[example * MEASURE_COUNT + measure]!;
      byMeasure[measure * KNOTS + knot]! += (1 - share) * change;
      byMeasure[measure * KNOTS + knot + 1]! += share * change;
    }

    for (let at = 0; at < KNOTS; at++) {
      stepByKnot[at] =
        step * ((1 - share) / (1 << Math.abs(at - knot)) + share / (1 << Math.abs(at - knot - 1)));
    }
    for (let pattern = example * width, end = pattern + width; pattern < end; pattern++) {
      const slot = slots[pattern]!;
      const pace = PACES[Math.clz32(++visits[slot]!)]!;
      const own = slot * KNOTS;
      const other = swapped[slot]! * KNOTS;
      for (let at = 0; at < KNOTS; at++) {
        const change = pace * stepByKnot[at]!;
        bySlot[own + at]! += change;
        bySlot[other + at]! -= SHARE_FOR_SWAPPED * change;
      }
    }
  }

  toStored(): StoredWeights {
    const bytesAt = (knot: number): Uint8ClampedArray => {
      const weights = Float32Array.from(this.visits, (_, slot) => this.bySlot[slot * KNOTS + knot]!);
      return Uint8ClampedArray.from(
        absorbParts(this.patterns, weights),
        (weight) => ZERO_BYTE + STEPS_PER_DISC * weight,
      );
    };
    return {
      patterns: range(KNOTS).map((knot) => Buffer.from(bytesAt(knot)).toString('base64')),
      measures: range(KNOTS).map((knot) =>
        range(MEASURE_COUNT).map((measure) => Number(this.byMeasure[measure * KNOTS + knot]!.toFixed(3))),
      ),
    };
  }

  /** As far as it is worth mending. Games are won and lost in the even positions. */
  private errorOf(predicted: number, target: number): number {
    const { size } = this.patterns;
    const lead = (predicted + target) / 2 / (HALF_INTEREST * size);
    const most = MOST_ERROR * size;
    return Math.max(-most, Math.min(most, target - predicted)) / (1 + lead * lead);
  }
}
