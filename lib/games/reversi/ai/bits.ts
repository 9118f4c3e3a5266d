function countByNibble(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

export function countBits(word: number): number {
  const nibbles = countByNibble(word);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The number of the lowest bit that is set. `word &= word - 1` then clears it. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & (~word + 1));
}

/** The bits of two words, in fewer steps than one by one. */
export function countPair(first: number, second: number): number {
  const nibbles = (countByNibble(first) + countByNibble(second)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
}
