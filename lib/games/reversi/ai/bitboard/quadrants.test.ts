import { expect, it } from 'vitest';
import { seededRandom } from '../../../../../scripts/seeded-random';
import { range } from '../../../range';
import { countQuadrants, oddQuadrants, quadrantsOf } from './quadrants';
import { SPOTS } from './spots';

it('counts the quadrants that have any cell of a set, and those that have an odd number', () => {
  const random = seededRandom(1);
  for (let trial = 0; trial < 200; trial++) {
    const chosen = SPOTS.filter(() => random() < (trial % 2 ? 0.05 : 0.8));
    const even = chosen.reduce((word, spot) => word | spot.even, 0);
    const odd = chosen.reduce((word, spot) => word | spot.odd, 0);
    const counts = range(4).map((at) => chosen.filter(({ quadrant }) => quadrant === at).length);
    expect([countQuadrants(quadrantsOf(even, odd)), countQuadrants(oddQuadrants(even, odd))]).toEqual([
      counts.filter((count) => count > 0).length,
      counts.filter((count) => count % 2 === 1).length,
    ]);
  }
});
