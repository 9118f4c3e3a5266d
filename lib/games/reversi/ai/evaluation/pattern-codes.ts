import { range } from '../../../range';
import type { Patterns } from './patterns';

/** The code of every pattern on a board, kept up to date cell by cell. The board is empty at first. */
export class PatternCodes {
  readonly codes: Int32Array;
  /** For one cell after another, each pattern through it in the low byte, and above that its digit's power. */
  private readonly links: Int32Array;
  /** By cell: where its links begin. */
  private readonly firstLinks: Int32Array;

  constructor({ size, shapes }: Patterns) {
    const patterns = shapes.flatMap(({ offset, places }) => places.map((cells) => ({ offset, cells })));
    const linksByCell = range(size * size).map((): number[] => []);
    patterns.forEach(({ cells }, pattern) =>
      cells.forEach((cell, digit) => linksByCell[cell]!.push(((3 ** digit) << 8) | pattern)),
    );
    this.codes = Int32Array.from(patterns, ({ offset }) => offset);
    this.links = Int32Array.from(linksByCell.flat());
    this.firstLinks = new Int32Array(size * size + 1);
    linksByCell.forEach(({ length }, cell) => (this.firstLinks[cell + 1] = this.firstLinks[cell]! + length));
  }

  /** Adds `change` to the cell's digit in every pattern through it. */
  change(cell: number, change: number): void {
    const { codes, links, firstLinks } = this;
    for (let at = firstLinks[cell]!, end = firstLinks[cell + 1]!; at < end; at++) {
      const link = links[at]!;
      codes[link & 0xff]! += Math.imul(link >> 8, change);
    }
  }
}
