import { SEATS, type Pair, type Seat } from '../seat';

export const SIZES = [8, 10, 12] as const;
export type Size = (typeof SIZES)[number];

/** One character a cell, row by row: `X` for black (seat 0), `O` for white, `-` for empty. */
export type Board = string;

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

function raysOf(board: Board): readonly (readonly Ray[])[] {
  const rays = RAYS_BY_CELL_COUNT.get(board.length);
  if (!rays) throw new RangeError(`No board has ${board.length} cells`);
  return rays;
}

/** How many of the opponent's discs a new `disc` would enclose along the ray. */
function enclosed(board: Board, ray: Ray, disc: string): number {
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

export function legalCells(board: Board, seat: Seat): number[] {
  const disc = DISCS[seat];
  const legal: number[] = [];
  raysOf(board).forEach((rays, cell) => {
    if (board[cell] === EMPTY && rays.some((ray) => enclosed(board, ray, disc) > 0)) legal.push(cell);
  });
  return legal;
}

/** Puts the seat's disc on a legal cell and flips every disc that it encloses. */
export function place(board: Board, seat: Seat, cell: number): Board {
  const disc = DISCS[seat];
  const cells = board.split('');
  cells[cell] = disc;
  for (const ray of raysOf(board)[cell] ?? []) {
    for (const flipped of ray.slice(0, enclosed(board, ray, disc))) cells[flipped] = disc;
  }
  return cells.join('');
}

export function countDiscs(board: Board): Pair<number> {
  let black = 0;
  let white = 0;
  for (const cell of board) {
    if (cell === DISCS[0]) black++;
    else if (cell === DISCS[1]) white++;
  }
  return [black, white];
}
