import { PatternCodes } from '../../lib/games/reversi/ai/evaluation/pattern-codes';
import type { Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { MEASURE_COUNT, measures, type Weights } from '../../lib/games/reversi/ai/evaluation/weights';
import type { Position } from '../../lib/games/reversi/ai/position';
import { DISC } from '../../lib/games/reversi/ai/score';
import { advance, startOf, stepsOf, type Game, type Step } from './game';

/**
 * What each position of a game should be judged at, in discs. It blends each search's score with how the game went
 * on, as in TD(λ). At a `lambda` of 1 only the outcome counts, which is noisy, but is all that an untrained engine can offer.
 */
export function targetsOf(steps: readonly Step[], lambda: number): number[] {
  const targets = steps.map(({ score }) => score / DISC);
  for (let at = steps.length - 2; at >= 0; at--) {
    if (steps[at]!.carriesOn) targets[at] = (1 - lambda) * targets[at]! - lambda * targets[at + 1]!;
  }
  return targets;
}

/** The positions of some games as the model reads them, numbered from 0. */
export class Examples {
  count = 0;
  /** How many slots each has: one for each pattern. */
  readonly width: number;
  readonly slots: Int32Array;
  readonly measures: Float32Array;
  readonly empties: Uint8Array;
  readonly targets: Float32Array;
  private readonly codes: PatternCodes;
  /** By cell: what `codes` has there. */
  private readonly digits: Uint8Array;

  /** The games are replayed on positions of `weights`, which are not asked to evaluate. */
  constructor(
    private readonly patterns: Patterns,
    weights: Weights,
    games: readonly Game[],
    lambda: number,
  ) {
    this.codes = new PatternCodes(patterns);
    this.digits = new Uint8Array(patterns.size ** 2);
    this.width = this.codes.codes.length;
    const count = games.reduce((sum, { length }) => sum + length, 0);
    this.slots = new Int32Array(count * this.width);
    this.measures = new Float32Array(count * MEASURE_COUNT);
    this.empties = new Uint8Array(count);
    this.targets = new Float32Array(count);
    for (const steps of games.map(stepsOf)) {
      const position = startOf(weights);
      targetsOf(steps, lambda).forEach((target, at) => {
        this.add(position, target);
        advance(position, steps[at]!.move);
      });
    }
  }

  private add(position: Position, target: number): void {
    const { digits, codes, slots, width } = this;
    for (let cell = 0; cell < digits.length; cell++) {
      const digit = (position.ownerAt(cell) ?? -1) + 1;
      if (digit !== digits[cell]) codes.change(cell, digit - digits[cell]!);
      digits[cell] = digit;
    }
    const example = this.count++;
    const slotOf = this.patterns.slots[position.seat];
    for (let at = 0; at < width; at++) slots[example * width + at] = slotOf[codes.codes[at]!]!;
    position.measure();
    this.measures.set(measures, example * MEASURE_COUNT);
    this.empties[example] = position.empties;
    this.targets[example] = target;
  }
}
