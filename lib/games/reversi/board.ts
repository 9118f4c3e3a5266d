import { SEATS, type Pair, type Seat } from '../seat';

export const SIZES = [8, 10, 12] as const;
export type Size = (typeof SIZES)[number];

/** One character a cell, row by row: `X` for black (seat 0), `O` for white, `-` for empty. */
export type Board = string;

/** A board, or the array of its characters. */
type Cells = ArrayLike<string>;

export const DISCS = ['X', 'O'] as const;
export const EMPTY = '-';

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

function raysOf(board: Cells): readonly (readonly Ray[])[] {
  const rays = RAYS_BY_CELL_COUNT.get(board.length);
  if (!rays) throw new RangeError(`No board has ${board.length} cells`);
  return rays;
}

/** How many of the opponent's discs a new `disc` would enclose along the ray. */
function enclosed(board: Cells, ray: Ray, disc: string): number {
  let count = 0;
  for (const cell of ray) {
    const found = board[cell];
    if (found === disc) return count;
    if (found === EMPTY) return 0;
    count++;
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

function isLegal(board: Cells, cell: number, rays: readonly Ray[], disc: string): boolean {
  if (board[cell] !== EMPTY) return false;
  for (const ray of rays) if (enclosed(board, ray, disc) > 0) return true;
  return false;
}

export function canMove(board: Cells, seat: Seat): boolean {
  return raysOf(board).some((rays, cell) => isLegal(board, cell, rays, DISCS[seat]));
}

export function legalCells(board: Board, seat: Seat): number[] {
  const legal: number[] = [];
  raysOf(board).forEach((rays, cell) => {
    if (isLegal(board, cell, rays, DISCS[seat])) legal.push(cell);
  });
  return legal;
}

/** The cells that turn to the seat's colour when it plays on an empty one, that one last. None if it encloses nothing. */
function turned(board: Cells, seat: Seat, cell: number): number[] {
  const cells: number[] = [];
  for (const ray of raysOf(board)[cell] ?? []) {
    const count = enclosed(board, ray, DISCS[seat]);
    for (let step = 0; step < count; step++) cells.push(ray[step] ?? cell);
  }
  if (cells.length > 0) cells.push(cell);
  return cells;
}

/** Puts the seat's disc on an empty cell, in place. False, with nothing changed, if it would flip nothing. */
export function flip(cells: string[], seat: Seat, cell: number): boolean {
  for (const each of turned(cells, seat, cell)) cells[each] = DISCS[seat];
  return cells[cell] === DISCS[seat];
}

/** Puts the seat's disc on a legal cell and flips every disc that it encloses. */
export function place(board: Board, seat: Seat, cell: number): Board {
  const codes: number[] = [];
  for (let each = 0; each < board.length; each++) codes.push(board.charCodeAt(each));
  for (const each of turned(board, seat, cell)) codes[each] = DISCS[seat].charCodeAt(0);
  return String.fromCharCode(...codes);
}

export function countDiscs(board: Board): Pair<number> {
  let black = 0;
  let white = 0;
  for (let cell = 0; cell < board.length; cell++) {
    if (board[cell] === DISCS[0]) black++;
    else if (board[cell] === DISCS[1]) white++;
  }
  return [black, white];
}

export function countEmpty(board: Board): number {
  return board.split(EMPTY).length - 1;
}
