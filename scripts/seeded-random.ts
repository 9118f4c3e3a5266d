import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '../lib/games/random';

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first draws of nearby seeds are alike.
  generator.jump();
  return () => uniformFloat64(generator);
}
