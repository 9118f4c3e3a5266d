import { cellPoint } from '../../../cell';
import { bySeat, type Pair } from '../../../seat';
import type { Size } from '../../board';
import { imageOf, SYMMETRIES } from '../../symmetry';
import { countCodes, SHAPES } from './shapes';

export interface Shape {
  /** Where its codes begin. */
  offset: number;
  /** The cells of each of its patterns, as the shape is written first. */
  places: number[][];
}

/** A shape's cells under each of the board's eight symmetries, the identity first. */
function imagesOf(shape: string, size: Size): number[][] {
  const points = shape.split(' ').map(cellPoint);
  return SYMMETRIES.map((symmetry) =>
    points.map(({ column, row }) => imageOf(row * size + column, symmetry, size)),
  );
}

export function liesIn(cells: readonly number[], others: readonly number[]): boolean {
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

/** For each code of `cells`, the code of the same discs when only `read` are read, in that order. */
export function rereadCodes(cells: readonly number[], read: readonly number[]): Int32Array {
  return rewriteCodes(cells.length, (digit, place) => {
    const at = read.indexOf(cells[place]!);
    return at < 0 ? 0 : digit * 3 ** at;
  });
}

/**
 * A pattern is a shape in one place on the board. Its code reads its cells as digits in base 3: 0 for empty,
 * 1 for black and 2 for white. A shape's codes follow those of the shapes before it.
 */
export class Patterns {
  readonly shapes: Shape[];
  /** By the seat to move and then by code: the number of its weight, which its mirror image shares. */
  readonly slots: Pair<Int32Array>;
  slotCount = 0;

  constructor(
    readonly size: Size,
    shapes: readonly string[] = SHAPES[size],
  ) {
    this.slots = bySeat(() => new Int32Array(countCodes(shapes)));
    this.shapes = shapes.map((shape, at) => {
      const images = imagesOf(shape, size);
      const offset = countCodes(shapes.slice(0, at));
      this.addSlots(images, offset);
      return {
        offset,
        places: images.filter((cells) => images.find((other) => liesIn(cells, other)) === cells),
      };
    });
  }

  private addSlots(images: number[][], offset: number): void {
    const [forBlack, forWhite] = this.slots;
    const cells = images[0]!;
    const mirror = images.find((other) => liesIn(cells, other) && String(other) !== String(cells));
    const twins = rereadCodes(cells, mirror ?? cells);
    const swapped = rewriteCodes(cells.length, (digit, place) => (3 - digit) * 3 ** place);
    for (let code = 0; code < twins.length; code++) {
      const twin = twins[code]!;
      const slot = twin < code ? forBlack[offset + twin]! : this.slotCount++;
      forBlack[offset + code] = slot;
      forWhite[offset + swapped[code]!] = slot;
    }
  }
}
