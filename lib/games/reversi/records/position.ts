/** The ways that records spell a position. */
import { range } from '../../range';
import { DISCS, EMPTY, type Size } from '../board';
import { isSetup, sizeOf, type Setup } from '../line';
import type { Entry } from './entry';

export function positionEntry(board: string, toMove: string): Entry {
  const start = { board: board.toUpperCase(), toMove: toMove.toUpperCase() };
  if (!isSetup(start)) return { type: 'flaw', flaw: 'position' };
  return { type: 'head', head: { size: sizeOf(start.board), start, isGame: true } };
}

/** GGF's: the cells row by row with `*` for black, and then the side to move. */
export function readBoard(text: string): Entry {
  const cells = text.replace(/\s/g, '').replaceAll('*', DISCS[0]).replaceAll('.', EMPTY);
  return positionEntry(cells.slice(0, -1), cells.slice(-1));
}

export function rowsOf({ board }: Setup, size: Size): string[] {
  return range(size).map((row) => board.slice(row * size, (row + 1) * size));
}

/** As Edax has it: the last row first, `p` for black, `P` for white and a count for empty cells. */
export function readFen(fen: string): Entry {
  const [rows = '', side = ''] = fen.trim().split(/\s+/);
  const board = rows
    .split('/')
    .reverse()
    .join('/')
    .replace(/\d\d?/g, (count) => EMPTY.repeat(Number(count)))
    .replace(/[pP/]/g, (piece) => ({ p: DISCS[0], P: DISCS[1] })[piece] ?? '');
  return positionEntry(board, { b: DISCS[0], w: DISCS[1] }[side.toLowerCase()] ?? '');
}

export function writeFen(setup: Setup, size: Size): string {
  const rows = rowsOf(setup, size)
    .reverse()
    .join('/')
    .replace(/-+/g, (empties) => String(empties.length))
    .replace(/[XO]/g, (disc) => (disc === DISCS[0] ? 'p' : 'P'));
  return `${rows} ${setup.toMove === DISCS[0] ? 'b' : 'w'} - - 0 1`;
}
