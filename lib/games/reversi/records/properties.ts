/** What the properties of a GGF or SGF game mean. */
import { CELL_PATTERN, cellPoint } from '../../cell';
import { opponent, type Seat } from '../../seat';
import { DISCS, EMPTY, SIZES } from '../board';
import { msIn } from './durations';
import type { Entry, Notes } from './entry';
import { keptTags } from './kept-tags';
import { readNotes } from './notes';
import { positionEntry, readBoard } from './position';
import { cellIn, readTree, type PropertyTree } from './property-tree';
import type { Tags } from './record';
import { resultFor } from './result';

/** GGF has no property for most tags, so Parlor writes them as comments. */
const TAG = /^([A-Z]\w{0,23}):\s([^]*)/;
const STONES = { AB: DISCS[0], AW: DISCS[1], AE: EMPTY };

/** The indexes of a cell, or of a rectangle between two, as in `dd:ee`. Null if any is off the board. */
function cellsIn(value: string, size: number): number[] | null {
  const corners = value.split(':', 2).map(cellIn);
  if (!corners.every((cell) => CELL_PATTERN.test(cell))) return null;
  const points = corners.map(cellPoint);
  const [rows, columns] = [points.map(({ row }) => row), points.map(({ column }) => column)];
  if (Math.max(...rows, ...columns) >= size) return null;
  const cells: number[] = [];
  for (let row = Math.min(...rows); row <= Math.max(...rows); row++)
    for (let column = Math.min(...columns); column <= Math.max(...columns); column++)
      cells.push(row * size + column);
  return cells;
}

/** SGF lists each side's discs. */
function readStones({ values, moves }: PropertyTree, size: number): Entry {
  if (!SIZES.some((each) => each === size)) return { type: 'flaw', flaw: 'size' };
  const board = Array<string>(size * size).fill(EMPTY);
  for (const [property, disc] of Object.entries(STONES)) {
    for (const value of values.get(property) ?? []) {
      const cells = cellsIn(value, size);
      if (!cells) return { type: 'flaw', flaw: 'position' };
      for (const cell of cells) board[cell] = disc;
    }
  }
  const side = values.get('PL')?.[0];
  const turn = side === undefined ? (moves[0]?.seat ?? 0) : /^w/i.test(side) ? 1 : 0;
  return positionEntry(board.join(''), DISCS[turn]);
}

/** Both sides' discs, where a margin gives them. One of every cell is also how a bare win is written. */
function discsBy(margin: number, winner: Seat, cells: number): string | null {
  const most = (cells + margin) / 2;
  if (margin === 0 || margin >= cells || !Number.isInteger(most)) return null;
  return winner === 0 ? `${most}-${cells - most}` : `${cells - most}-${most}`;
}

/** GGF has Black's margin and a letter, as in `-64.000:r`. SGF has the winner and a letter, as in `W+R`. */
function readResult(result: string, size: number): Notes {
  if (/^(?:draw|[-+]?0(?:\.0*)?)$/i.test(result)) return { result: resultFor(null) };
  const [, side, how] =
    /^([-+]?)\d[\d.]*(?::([rt]))?/i.exec(result) ?? /^([bw])\+([rt])?/i.exec(result) ?? [];
  if (side === undefined) return {};
  const winner: Seat = /[-w]/i.test(side) ? 1 : 0;
  const margin = Number(/\d[\d.]*/.exec(result)?.[0]);
  if (!how) return { result: discsBy(margin, winner, size * size) ?? resultFor(winner) };
  return { ending: { loser: opponent(winner), reason: how.toLowerCase() === 'r' ? 'surrender' : 'timeout' } };
}

/** GGF has `start/increment/extension`, and SGF the start alone. */
function readClock(clock = ''): string | undefined {
  const [start, increment] = clock.split('/', 2).map((time) => msIn(time));
  return start ? `${start / 1000}${increment ? `+${increment / 1000}` : ''}` : undefined;
}

function tagsOf(value: (name: string) => string | undefined, comments: readonly string[]): Tags | undefined {
  const [, year, month = '', day = ''] = /^(\d{4})[-.](\d\d?)[-.](\d\d?)/.exec(value('DT') ?? '') ?? [];
  return keptTags([
    ...comments.flatMap((text) => {
      const [, name, said] = TAG.exec(text) ?? [];
      return name ? [[name, said] as const] : [];
    }),
    ...Object.entries({
      Event: value('EV'),
      Site: value('PC'),
      Date: year ? `${year}.${month.padStart(2, '0')}.${day.padStart(2, '0')}` : value('DT'),
      Round: value('RO'),
      BlackElo: value('RB') ?? value('BR'),
      WhiteElo: value('RW') ?? value('WR'),
      TimeControl: readClock(value('TI') ?? value('TM')),
    }),
  ]);
}

function* entriesOf(tree: PropertyTree): Generator<Entry> {
  const value = (name: string): string | undefined => tree.values.get(name)?.[0];
  const code = (name: string): string | undefined => value(name)?.replace(/\s/g, '');
  const comments = tree.values.get('CO') ?? [];
  const note = tree.values.get('C')?.at(-1) ?? comments.findLast((text) => !TAG.test(text));
  const diagram = value('BO');
  // GGF's type is the size among letters, such as `s8r20`. With an `a`, fewer discs win.
  const size = /\d+/.exec(diagram ?? value('SZ') ?? value('TY') ?? '')?.[0];

  yield { type: 'open' };
  if (!tree.isClosed) yield { type: 'flaw', flaw: 'unclosed' };
  if (!/^(?:2|othello|reversi)$/i.test(code('GM') ?? '2')) yield { type: 'flaw', flaw: 'otherGame' };
  if (/a(?!nd)/i.test(code('TY') ?? '')) yield { type: 'flaw', flaw: 'otherRules' };
  yield {
    type: 'head',
    head: {
      black: value('PB'),
      white: value('PW'),
      size: size === undefined ? size : Number(size),
      tags: tagsOf(value, comments),
      isGame: true,
    },
  };
  if (diagram !== undefined) yield readBoard(diagram.replace(/^\d+/, ''));
  else if (value('AB') ?? value('AW')) yield readStones(tree, Number(size ?? SIZES[0]));
  yield {
    type: 'notes',
    notes: { ...readResult(code('RE') ?? '', Number(size ?? SIZES[0])), ...readNotes(note ?? '') },
  };
  yield { type: 'moves', run: { moves: tree.moves, joint: 'same' } };
  yield { type: 'open' };
}

/** Reads the game that opens at `from`, and returns where the text goes on. */
export function* readProperties(text: string, from: number): Generator<Entry, number> {
  const tree = readTree(text, from);
  yield* entriesOf(tree);
  return tree.end;
}
