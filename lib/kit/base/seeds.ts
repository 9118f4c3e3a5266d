import { createHash } from 'node:crypto';
import { seededRandom } from '../../../scripts/seeded-random';
import type { Random } from '../../games/random';

/** The same parts always give the same draws, and any others give unrelated ones. */
export function randomFrom(...parts: (string | number | null)[]): Random {
  return seededRandom(createHash('sha256').update(JSON.stringify(parts)).digest().readInt32BE());
}
