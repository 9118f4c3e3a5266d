/**
 * Most codes of a large shape are too rare to learn from. So the trainer also learns smaller shapes that lie
 * inside the large ones, and in the end adds each one's weights to its host's. The engine never sees them.
 */
import { liesIn, rereadCodes, type Patterns } from '../../lib/games/reversi/ai/evaluation/patterns';
import { SHAPES } from '../../lib/games/reversi/ai/evaluation/shapes';
import type { Size } from '../../lib/games/reversi/board';

const CORNERS = ['a1 b1 a2 b2', 'a1 b1 c1 a2 b2 c2', 'a1 b1 c1 a2 b2 a3'];

export const PARTS: Record<Size, readonly string[]> = {
  8: [...CORNERS, 'a1 b1 c1 d1 e1 b2', 'a1 b1 c1 d1 e1 f1 g1 h1'],
  10: CORNERS,
  12: CORNERS,
};

/** Given the weights of shapes and then parts, by slot, gives those of the shapes alone that score every board the same. */
export function absorbParts({ size, shapes, slots: [slots] }: Patterns, weights: Float32Array): Float32Array {
  const hosts = shapes.slice(0, SHAPES[size].length);
  const parts = shapes.slice(hosts.length);
  const absorbed = weights.slice(0, slots[parts[0]!.offset]);
  for (const part of parts) {
    const host = hosts.find(({ places: [cells] }) => part.places.some((place) => liesIn(place, cells!)))!;
    const cells = host.places[0]!;
    const inside = part.places.filter((place) => liesIn(place, cells));
    // One of the part's patterns may lie in several of the host's, which then share its weight.
    const share = part.places.length / (host.places.length * inside.length);
    const readings = inside.map((place) => rereadCodes(cells, place));
    const before = absorbed.slice();
    readings[0]!.forEach((_, code) => {
      const slot = slots[host.offset + code]!;
      const added = readings.reduce(
        (sum, reading) => sum + weights[slots[part.offset + reading[code]!]!]!,
        0,
      );
      absorbed[slot] = before[slot]! + share * added;
    });
  }
  return absorbed;
}
