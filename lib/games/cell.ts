/** A cell is a column letter and a row number from the top left. Its index counts row by row from 0. */
export const CELL_PATTERN = /^[a-z][1-9]\d?$/;

const LETTER_A = 'a'.charCodeAt(0);

export function columnName(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

/** By a board's size and a cell's index. Each view names all its legal cells. */
const names: string[][] = [];

export function cellName(index: number, size: number): string {
  return ((names[size] ??= [])[index] ??= `${columnName(index % size)}${Math.floor(index / size) + 1}`);
}

/** Takes a name that matches `CELL_PATTERN`, and counts from 0. */
export function cellPoint(name: string): { column: number; row: number } {
  return { column: name.charCodeAt(0) - LETTER_A, row: Number(name.slice(1)) - 1 };
}

/** Null when the cell is off the board. */
export function cellIndex(name: string, size: number): number | null {
  const { column, row } = cellPoint(name);
  return column < size && row < size ? row * size + column : null;
}

/** How many king's moves lie between two cells. */
export function cellDistance(from: number, to: number, size: number): number {
  const across = Math.abs((from % size) - (to % size));
  return Math.max(across, Math.abs(Math.floor(from / size) - Math.floor(to / size)));
}
