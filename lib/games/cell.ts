/** A cell is a column letter and a row number from the top left. Its index counts row by row from 0. */
export const CELL_PATTERN = /^[a-z][1-9]\d?$/;

const LETTER_A = 'a'.charCodeAt(0);

export function columnName(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

export function cellName(index: number, size: number): string {
  return `${columnName(index % size)}${Math.floor(index / size) + 1}`;
}

/** Takes a name that matches `CELL_PATTERN`. Null when the cell is off the board. */
export function cellIndex(name: string, size: number): number | null {
  const column = name.charCodeAt(0) - LETTER_A;
  const row = Number(name.slice(1)) - 1;
  return column < size && row < size ? row * size + column : null;
}
