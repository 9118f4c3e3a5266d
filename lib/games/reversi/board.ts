import { bySeat, opponent, SEATS, type Pair, type Seat } from '../seat';

export const SIZES = [8, 10, 12] as const;
export type Size = (typeof SIZES)[number];

/** One character a cell, row by row: `X` for black (seat 0), `O` for white, `-` for empty. */
export type Board = string;

export const DISCS = ['X', 'O'] as const;
export const EMPTY = '-';

/** A board as the codes of its characters, which are quicker to compare and can be changed in place. */
export type Cells = number[];

const DISC_CODES = bySeat((seat) => DISCS[seat].charCodeAt(0));
const EMPTY_CODE = EMPTY.charCodeAt(0);

export function cellsOf(board: Board): Cells {
  const cells = new Array<number>(board.length);
  for (let cell = 0; cell < board.length; cell++) cells[cell] = board.charCodeAt(cell);
  return cells;
}

export function boardOf(cells: Cells): Board {
  return String.fromCharCode(...cells);
}

export function isEmpty(cells: Cells, cell: number): boolean {
  return cells[cell] === EMPTY_CODE;
}

type Ray = readonly number[];

const DIRECTIONS = [-1, 0, 1]
  .flatMap((down) => [-1, 0, 1].map((right) => ({ down, right })))
  .filter(({ down, right }) => down !== 0 || right !== 0);

/** The cells in each direction from a cell, nearest first. A ray of under two cells can enclose nothing. */
function raysFrom(index: number, size: Size): Ray[] {
  return DIRECTIONS.map(({ down, right }) => {
    const ray: number[] = [];
    let row = Math.floor(index / size) + down;
    let column = (index % size) + right;
    for (; row >= 0 && row < size && column >= 0 && column < size; row += down, column += right) {
      ray.push(row * size + column);
    }
    return ray;
  }).filter((ray) => ray.length >= 2);
}

const RAYS_BY_CELL_COUNT = new Map(
  SIZES.map((size) => [size * size, Array.from({ length: size * size }, (_, cell) => raysFrom(cell, size))]),
);

function raysOf({ length }: Cells): readonly (readonly Ray[])[] {
  const rays = RAYS_BY_CELL_COUNT.get(length);
  if (!rays) throw new RangeError(`No board has ${length} cells`);
  return rays;
}

/** How many of the opponent's discs a new `disc` would enclose along the ray. */
function enclosed(cells: Cells, ray: Ray, disc: number): number {
  for (let count = 0; count < ray.length; count++) {
    const found = cells[ray[count] ?? 0];
    if (found === disc) return count;
    if (found === EMPTY_CODE) return 0;
  }
  return 0;
}

export function ownerOf(disc: string | undefined): Seat | undefined {
  return SEATS.find((seat) => DISCS[seat] === disc);
}

export function startingBoard(size: Size): Board {
  const edge = EMPTY.repeat((size / 2 - 1) * (size + 1));
  return `${edge}OX${EMPTY.repeat(size - 2)}XO${edge}`;
}

/** For each row, the cells that hold the disc: the lowest bit is the leftmost. */
function rowsWith(cells: Cells, size: number, disc: number): number[] {
  const rows = new Array<number>(size);
  for (let row = 0; row < size; row++) {
    let bits = 0;
    for (let column = 0; column < size; column++)
      bits |= Number(cells[row * size + column] === disc) << column;
    rows[row] = bits;
  }
  return rows;
}

/** The cells just past each run of `other`'s discs that begins beside one of `own`'s in the same row. */
function pastRunsAcross(own: number, other: number): number {
  let past = 0;
  for (let run = (own << 1) & other; run !== 0; run = (run << 1) & other) past |= run << 1;
  for (let run = (own >> 1) & other; run !== 0; run = (run >> 1) & other) past |= run >> 1;
  return past;
}

/** Adds the cells past such runs that go from row to row, straight or slanting. `step` is 1 for down and -1 for up. */
function addPastRunsAlong(past: number[], own: number[], other: number[], step: 1 | -1): void {
  let left = 0;
  let straight = 0;
  let right = 0;
  for (let row = step > 0 ? 1 : own.length - 2; row > 0 && row < own.length - 1; row += step) {
    const from = own[row - step] ?? 0;
    const through = other[row] ?? 0;
    left = ((left | from) >> 1) & through;
    straight = (straight | from) & through;
    right = ((right | from) << 1) & through;
    past[row + step] = (past[row + step] ?? 0) | (left >> 1) | straight | (right << 1);
  }
}

/** Every move asks this, so it follows all the runs of a row at once instead of each cell's rays. */
function legalIn(cells: Cells, seat: Seat): number[] {
  const size = Math.sqrt(raysOf(cells).length) | 0;
  const own = rowsWith(cells, size, DISC_CODES[seat]);
  const other = rowsWith(cells, size, DISC_CODES[opponent(seat)]);
  const past = own.map((bits, row) => pastRunsAcross(bits, other[row] ?? 0));
  addPastRunsAlong(past, own, other, 1);
  addPastRunsAlong(past, own, other, -1);

  const legal: number[] = [];
  for (let row = 0; row < size; row++) {
    const empty = ~((own[row] ?? 0) | (other[row] ?? 0)) & ((1 << size) - 1);
    for (let bits = (past[row] ?? 0) & empty; bits !== 0; bits &= bits - 1)
      legal.push(row * size + 31 - Math.clz32(bits & -bits));
  }
  return legal;
}

export function canMove(cells: Cells, seat: Seat): boolean {
  return legalIn(cells, seat).length > 0;
}

export function legalCells(board: Board, seat: Seat): number[] {
  return legalIn(cellsOf(board), seat);
}

/** Puts the seat's disc on an empty cell, in place. False, with nothing changed, if it would flip nothing. */
export function flip(cells: Cells, seat: Seat, cell: number): boolean {
  const disc = DISC_CODES[seat];
  for (const ray of raysOf(cells)[cell] ?? []) {
    const count = enclosed(cells, ray, disc);
    for (let step = 0; step < count; step++) cells[ray[step] ?? cell] = disc;
    if (count > 0) cells[cell] = disc;
  }
  return cells[cell] === disc;
}

/** Puts the seat's disc on a legal cell and flips every disc that it encloses. */
export function place(board: Board, seat: Seat, cell: number): Board {
  const cells = cellsOf(board);
  flip(cells, seat, cell);
  return boardOf(cells);
}

export function countDiscs(board: Board): Pair<number> {
  let black = 0;
  let white = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (board.charCodeAt(cell) === DISC_CODES[0]) black++;
    else if (board.charCodeAt(cell) === DISC_CODES[1]) white++;
  }
  return [black, white];
}

export function countEmpty(board: Board): number {
  return board.split(EMPTY).length - 1;
}
