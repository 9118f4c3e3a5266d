import { cellPoint } from '../../../cell';
import { range } from '../../../range';
import { bySeat, type Pair } from '../../../seat';
import { sum } from '../../../sum';
import type { Size } from '../../board';
import { imageOf, SYMMETRIES } from '../../symmetry';
import { SHAPES } from './shapes';

/** A shape's cells under each of the board's eight symmetries, the identity first. */
function imagesOf(shape: string, size: Size): number[][] {
  const points = shape.split(' ').map(cellPoint);
  return SYMMETRIES.map((symmetry) =>
    points.map(({ column, row }) => imageOf(row * size + column, symmetry, size)),
  );
}

function coversSame(cells: readonly number[], others: readonly number[]): boolean {
  return cells.every((cell) => others.includes(cell));
}

/** For each code of so many digits, the sum of what `worth` gives for each digit in its place. */
function rewriteCodes(length: number, worth: (digit: number, place: number) => number): Int32Array {
  const codes = new Int32Array(3 ** length);
  for (let place = 0, power = 1; place < length; place++, power *= 3) {
    const [one, two] = [worth(1, place), worth(2, place)];
    for (let rest = 0; rest < power; rest++) {
      codes[power + rest] = codes[rest]! + one;
      codes[2 * power + rest] = codes[rest]! + two;
    }
  }
  return codes;
}

/**
 * A pattern is a shape in one place on the board. Its code reads its cells as digits in base 3: 0 for empty,
 * 1 for black and 2 for white. A shape's codes follow those of the shapes before it.
 */
export class Patterns {
  /** By pattern: where the codes of its shape begin. */
  readonly offsets: Int32Array;
  /** By the seat to move and then by code: the number of its weight, which its mirror image shares. */
  readonly slots: Pair<Int32Array>;
  readonly slotCount: number = 0;
  /** For one cell after another, each pattern through it in the low byte, and above that its digit's power. */
  readonly links: Int32Array;
  /** By cell: where its links begin. */
  readonly firstLinks: Int32Array;

  constructor(readonly size: Size) {
    const shapes = SHAPES[size].map((shape) => imagesOf(shape, size));
    const linksByCell = range(size * size).map((): number[] => []);
    const offsets: number[] = [];
    const codeCount = sum(shapes, (images) => 3 ** images[0]!.length);
    this.slots = bySeat(() => new Int32Array(codeCount));
    const [forBlack, forWhite] = this.slots;

    let offset = 0;
    for (const images of shapes) {
      for (const cells of images) {
        if (images.find((other) => coversSame(cells, other)) !== cells) continue;
        cells.forEach((cell, digit) => linksByCell[cell]!.push(((3 ** digit) << 8) | offsets.length));
        offsets.push(offset);
      }
      const cells = images[0]!;
      const mirror = images.find((other) => coversSame(cells, other) && String(other) !== String(cells));
      const twins = rewriteCodes(
        cells.length,
        (digit, place) => digit * 3 ** (mirror ?? cells).indexOf(cells[place]!),
      );
      const swapped = rewriteCodes(cells.length, (digit, place) => (3 - digit) * 3 ** place);
      for (let code = 0; code < twins.length; code++) {
        const twin = twins[code]!;
        const slot = twin < code ? forBlack[offset + twin]! : this.slotCount++;
        forBlack[offset + code] = slot;
        forWhite[offset + swapped[code]!] = slot;
      }
      offset += twins.length;
    }

    this.offsets = Int32Array.from(offsets);
    this.links = Int32Array.from(linksByCell.flat());
    this.firstLinks = new Int32Array(size * size + 1);
    linksByCell.forEach(({ length }, cell) => (this.firstLinks[cell + 1] = this.firstLinks[cell]! + length));
  }
}
