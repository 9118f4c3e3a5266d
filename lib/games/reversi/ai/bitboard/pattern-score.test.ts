import { expect, it } from 'vitest';
import { seededRandom } from '../../../../../scripts/seeded-random';
import { pick } from '../../../random';
import { sum } from '../../../sum';
import { PatternCodes } from '../evaluation/pattern-codes';
import { Patterns } from '../evaluation/patterns';
import { Frame } from './frame';
import { patternScore } from './pattern-score';
import { SPOTS } from './spots';

it('reads every pattern as its shape is written', () => {
  const random = seededRandom(1);
  const patterns = new Patterns(8);
  const bySlot = Int16Array.from({ length: patterns.slotCount }, () => 20_000 * random());
  const weights = Int16Array.from(patterns.slots[0], (slot) => bySlot[slot]!);

  for (let board = 0; board < 200; board++) {
    const digits = pick([[0, 1, 2], [0, 0, 0, 1, 2], [1, 2, 2, 2, 2, 2], [2]], random);
    const frame = new Frame();
    const codes = new PatternCodes(patterns);
    for (const { cell, even, odd } of SPOTS) {
      const digit = pick(digits, random);
      codes.change(cell, digit);
      if (digit === 1) Object.assign(frame, { ownEven: frame.ownEven | even, ownOdd: frame.ownOdd | odd });
      if (digit === 2) Object.assign(frame, { foeEven: frame.foeEven | even, foeOdd: frame.foeOdd | odd });
    }
    expect(patternScore(frame, weights)).toBe(sum([...codes.codes], (code) => weights[code]!));
  }
});
