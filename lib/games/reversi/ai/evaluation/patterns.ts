import { cellPoint } from '../../../cell';
import { range } from '../../../range';
import type { Size } from '../../board';
import { SHAPES } from './shapes';

/** A shape's cells under each of the board's eight symmetries, the identity first. */
function imagesOf(shape: string, size: Size): number[][] {
  const points = shape.split(' ').map(cellPoint);
  return range(8).map((symmetry) =>
    points.map(({ column, row }) => {
      const across = symmetry & 1 ? size - 1 - column : column;
      const down = symmetry & 2 ? size - 1 - row : row;
      return symmetry & 4 ? across * size + down : down * size + across;
    }),
  );
}

function coversSame(cells: readonly number[], others: readonly number[]): boolean {
  return cells.every((cell) => others.includes(cell));
}

/** For each code of `cells`, the code of the same discs when they are read in the order of `mirror`. */
function mirroredCodes(cells: readonly number[], mirror: readonly number[]): Int32Array {
  const codes = new Int32Array(3 ** cells.length);
  cells.forEach((cell, digit) => {
    const [power, mirroredPower] = [3 ** digit, 3 ** mirror.indexOf(cell)];
    for (let code = power; code < 3 * power; code++) codes[code] = codes[code - power]! + mirroredPower;
  });
  return codes;
}

/**
 * A pattern is a shape in one place on the board. Its code reads its cells as digits in base 3: 0 for empty,
 * 1 for the side to move and 2 for the foe. A shape's codes follow those of the shapes before it.
 */
export class Patterns {
  /** By pattern: where the codes of its shape begin. */
  readonly offsets: Int32Array;
  /** By code: the number of its weight, which it shares with its mirror image. */
  readonly slots: Int32Array;
  readonly slotCount: number = 0;
  /** For one cell after another, each pattern through it in the low byte, and above that its digit's power. */
  readonly links: Int32Array;
  /** By cell: where its links begin. */
  readonly firstLinks: Int32Array;

  constructor(readonly size: Size) {
    const shapes = SHAPES[size].map((shape) => imagesOf(shape, size));
    const linksByCell = range(size * size).map((): number[] => []);
    const offsets: number[] = [];
    this.slots = new Int32Array(shapes.reduce((sum, images) => sum + 3 ** images[0]!.length, 0));

    let offset = 0;
    for (const images of shapes) {
      for (const cells of images) {
        if (images.find((other) => coversSame(cells, other)) !== cells) continue;
        cells.forEach((cell, digit) => linksByCell[cell]!.push(((3 ** digit) << 8) | offsets.length));
        offsets.push(offset);
      }
      const cells = images[0]!;
      const mirror = images.find((other) => coversSame(cells, other) && String(other) !== String(cells));
      const twins = mirroredCodes(cells, mirror ?? cells);
      for (let code = 0; code < twins.length; code++) {
        const twin = twins[code]!;
        this.slots[offset + code] = twin < code ? this.slots[offset + twin]! : this.slotCount++;
      }
      offset += twins.length;
    }

    this.offsets = Int32Array.from(offsets);
    this.links = Int32Array.from(linksByCell.flat());
    this.firstLinks = new Int32Array(size * size + 1);
    linksByCell.forEach(({ length }, cell) => (this.firstLinks[cell + 1] = this.firstLinks[cell]! + length));
  }
}
