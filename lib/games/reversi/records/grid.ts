/** A board drawn with coordinates. Its cells hold discs, or the numbers of a game's moves as on a paper transcript. */
import { cellName } from '../../cell';
import { DISCS, EMPTY, SIZES } from '../board';
import { sideAfter, sideIn, type Diagram } from './diagram';
import { lineAt, matchAt, SIDE_TO_MOVE } from './tokens';

/** A grid that cannot be read has an empty board. */
export type Grid = Diagram | { moves: string[]; size: number; end: number };

const COLUMNS = /[ \t|,;"]{0,20}a(?:[ \t|,;"]{0,5}[b-l]){7,11}(?![a-z\d])/iy;
const ROW_OF_DISCS = /[ \t|]{0,20}\d\d?[ \t|]{0,4}(?:[-.xo*●○◯·+][ \t|]{0,3}){8}/iy;
const ROW = /^[\s|"]{0,20}(\d\d?)"?(.*)/;
/** Blank lines, and rules between the rows. */
const RULES = /(?:[-+=_|,;\u2500-\u257f \t]{0,200}\n){0,4}/y;
const LETTERS = 'abcdefghijkl';

const MARKS = [
  [/^(?:xx?|[b*●⚫]|##)$/i, DISCS[0]],
  [/^(?:oo?|[w○◯⚪]|\(\))$/i, DISCS[1]],
  [/^(?:[-._+·]*|0+|\d{1,3})$/, EMPTY],
] as const;

function columnsAt(text: string, at: number): number | null {
  const letters = matchAt(COLUMNS, text, at)?.[0]
    .toLowerCase()
    .replace(/[^a-l]/g, '');
  return letters && LETTERS.startsWith(letters) ? letters.length : null;
}

/** Cells are parted by a table's delimiter, by spaces or by nothing. */
function cellsIn(row: string, size: number): string[] {
  const delimiter = /^ *([|,;\t])/.exec(row)?.[1];
  const fields = delimiter ? row.split(delimiter).slice(1) : [];
  if (fields.length >= size) return fields.slice(0, size).map((field) => field.replaceAll('"', '').trim());
  const words = row.match(/[^\s|]+/g) ?? [];
  return (words.length >= size && (words[0]?.length ?? 0) <= 3 ? words : Array.from(words.join(''))).slice(
    0,
    size,
  );
}

function movesIn(cells: readonly string[], size: number): string[] | null {
  const numbered = cells
    .flatMap((cell, index) => (Number(cell) > 0 ? { number: Number(cell), index } : []))
    .sort((a, b) => a.number - b.number);
  const isWhole = numbered.every(({ number }, at) => number === at + 1);
  return isWhole ? numbered.map(({ index }) => cellName(index, size)) : null;
}

/** Null unless a grid starts on the line at `from`. */
export function readGrid(text: string, from: number): Grid | null {
  const columns = columnsAt(text, from);
  if (columns === null && !matchAt(ROW_OF_DISCS, text, from)) return null;

  const lineAfter = (end: number): number => end + (matchAt(RULES, text, end)?.[0].length ?? 0);
  const rows = new Map<number, string>();
  let end = columns === null ? from : from + lineAt(text, from).length;
  while (rows.size !== columns && rows.size < LETTERS.length) {
    const at = lineAfter(end);
    const [line, number, row = ''] = ROW.exec(lineAt(text, at)) ?? [];
    if (!line || rows.has(Number(number)) || (columns === null && !matchAt(ROW_OF_DISCS, text, at))) break;
    // A numbered list of whole positions is no grid.
    if (columns === null && row.replace(/[^-.xo]/gi, '').length > 3 * LETTERS.length) break;
    rows.set(Number(number), row);
    end = at + line.length;
  }
  if (rows.size === 0) return columns === null ? null : { board: null, end };
  const footer = lineAfter(end);
  if (
    columnsAt(text, footer) !== null &&
    !/^\s*\d\d?[ \t|]/.test(lineAt(text, lineAfter(footer + lineAt(text, footer).length)))
  )
    end = footer + lineAt(text, footer).length;

  const size = SIZES.find((each) => each === (columns ?? rows.size));
  const cells = Array.from({ length: size ?? 0 }, (_, row) =>
    cellsIn(rows.get(row + 1) ?? '', size ?? 0),
  ).flat();
  const board = cells.map((cell) => MARKS.find(([mark]) => mark.test(cell))?.[1] ?? '?').join('');
  const moves = size && board.length === size * size && !board.includes('?') ? movesIn(cells, size) : null;
  if (!size || !moves) return { board: '', end };
  if (moves.length > 0) return { moves, size, end };
  const side = SIDE_TO_MOVE.exec([...rows.values()].join('\n'))?.[0];
  return { board, ...(side ? { toMove: sideIn(side), end } : sideAfter(text, end)) };
}
