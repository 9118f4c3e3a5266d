import type { Board, Size } from '../../board';
import { sizeOf } from '../../line';
import { Patterns } from './patterns';
import { Weights, type StoredWeights } from './weights';
import ten from './weights-10.json';
import twelve from './weights-12.json';
import eight from './weights-8.json';

const STORED: Record<Size, StoredWeights> = { 8: eight, 10: ten, 12: twelve };
const loaded: Partial<Record<Size, Weights>> = {};

/** The weights that `npm run train:reversi` wrote. Those of a size are unpacked on first use. */
export function trainedWeights(board: Board): Weights {
  const size = sizeOf(board);
  if (size === undefined) throw new RangeError(`No board has ${board.length} cells`);
  return (loaded[size] ??= new Weights(new Patterns(size), STORED[size]));
}
