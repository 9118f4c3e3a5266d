/** A table with a game in each row, under a line that names its columns, as a spreadsheet saves or copies it. */
import { tidyResult } from './result';
import type { WrittenTags } from './tags';
import { lineAt, matchAt } from './tokens';
import { couldBeMove, isCell, isMove, wordsOf } from './words';

export interface Row {
  tags: WrittenTags;
  /** Its position and its moves. */
  text: string;
}

/** A PGN tag or a GGF game is no header, whatever its names hold. */
const HEADER = /(?! {0,9}(?:\[\w{1,40} "|\(;))[^\n,;\t]{0,40}[,;\t]/y;
const MOST_HEADER_LENGTH = 1000;
const MOST_MOVES_LENGTH = 4000;

/** By what each holds: a part of the game, a tag, or an id, which may look like moves. */
const COLUMNS = Object.entries({
  board: /^(?:board|position)$/,
  id: /^(?:game|match)?id$/,
  side: /^(?:side|turn|(?:side)?tomove)$/,
  moves: /^(?:(?:game)?moves|movelist|(?:move)?sequence|transcript|kifu|棋譜)$/,
  Black: /^(?:black(?:player)?(?:name)?|黑方?)$/,
  White: /^(?:white(?:player)?(?:name)?|白方?)$/,
  Event: /^(?:event|tournament(?:name)?|(?:opening)?name|opening)$/,
  Date: /^(?:date|year|日期)$/,
  Round: /^round$/,
  Result: /^(?:result|score|結果)$/,
});

/** More than a score sheet has in one cell. */
const GAME = /[a-l]\d\d?[a-l]\d|(?:[a-l]\d\d?[^a-z]{1,9}){2}[a-l]\d/i;
const BOARD = /^[-.xo*\s]{64}/i;
/** Enough of one to be refused, if it is damaged. */
const PART_OF_BOARD = /[-.xo*]{24}/i;

const FIELDS = {
  ',': / ?"((?:[^"]|""){0,4000})" ?(?:,|$)|([^,\n]*),?/my,
  ';': / ?"((?:[^"]|""){0,4000})" ?(?:;|$)|([^;\n]*);?/my,
  '\t': / ?"((?:[^"]|""){0,4000})" ?(?:\t|$)|([^\t\n]*)\t?/my,
};
type Delimiter = keyof typeof FIELDS;

/** A quoted field may hold the delimiter and line breaks. */
function rowAt(text: string, from: number, delimiter: Delimiter): { fields: string[]; next: number } {
  const fields: string[] = [];
  let at = from;
  while (at < text.length && text[at] !== '\n') {
    const [whole = ' ', quoted, bare = ''] = matchAt(FIELDS[delimiter], text, at) ?? [];
    const field = (quoted?.replaceAll('""', '"') ?? bare).trim();
    if (field !== '' || fields.length < MOST_HEADER_LENGTH) fields.push(field);
    at += whole.length;
  }
  return { fields, next: at + 1 };
}

/** Whether a field has a cell, and nothing but what could be moves. */
function holdsMoves(field: string): boolean {
  const written = field.length > MOST_MOVES_LENGTH ? [] : (field.match(/[\p{L}\d@]+/gu) ?? []);
  const words = written.flatMap((text) => wordsOf({ kind: 'word', text, index: 0 }));
  return words.some(isCell) && words.every((word) => isMove(word) || couldBeMove(word.text));
}

/** Moves are never dropped for standing outside their column: they may go on to its right, or the row may have shifted. */
function placesOfMoves(fields: readonly string[], names: readonly string[]): number[] {
  const column = names.indexOf('moves');
  const isShifted = column !== -1 && !/[a-l]\d/i.test(fields[column] ?? '');
  return fields.flatMap((field, at) => {
    if (at === column || at >= names.length) return at;
    const goesOn = column !== -1 && at > column && names[at] === '';
    return (goesOn && holdsMoves(field)) || (isShifted && names[at] !== 'id' && GAME.test(field)) ? at : [];
  });
}

/** Null for a row with no position, moves or result, such as a total. */
function rowOf(fields: readonly string[], names: readonly string[]): Row | null {
  const places = new Set(placesOfMoves(fields, names));
  const field = (name: string): string => {
    const at = names.indexOf(name);
    return places.has(at) ? '' : (fields[at] ?? '');
  };
  const hasBoard = BOARD.test(field('board')) || PART_OF_BOARD.test(field('board'));
  const position = hasBoard ? [field('board'), field('side'), ';'] : [];
  const text = [...position, ...fields.filter((_, at) => places.has(at))].join(' ');
  if (!hasBoard && !/\p{L}|\d{9}/u.test(text) && tidyResult(field('Result')) === undefined) return null;
  return { tags: names.flatMap((name) => (/^[A-Z]/.test(name) ? [[name, field(name)] as const] : [])), text };
}

function* rowsFrom(
  text: string,
  from: number,
  delimiter: Delimiter,
  names: string[],
): Generator<Row, number> {
  let at = from;
  while (lineAt(text, at).includes(delimiter)) {
    const { fields, next } = rowAt(text, at, delimiter);
    at = next;
    const row = fields.some(Boolean) ? rowOf(fields, names) : null;
    if (row) yield row;
  }
  return at;
}

/** Null unless a table starts on the line at `from`. The rows return where the text goes on. */
export function readTable(text: string, from: number): Generator<Row, number> | null {
  const delimiter = matchAt(HEADER, text, from)?.[0].slice(-1) as Delimiter | undefined;
  const line = delimiter ? lineAt(text, from) : '';
  if (!delimiter || line.length > MOST_HEADER_LENGTH || !/move|seq|trans|kifu|board|pos|棋譜/i.test(line))
    return null;

  const names = rowAt(line, 0, delimiter).fields.map((field) => {
    const name = field.toLowerCase().replace(/[\s_-]/g, '');
    return COLUMNS.find(([, pattern]) => pattern.test(name))?.[0] ?? '';
  });
  const below = from + line.length + 1;
  const { fields } = rowAt(text, below, delimiter);
  const hasGames =
    GAME.test(fields[names.indexOf('moves')] ?? '') || BOARD.test(fields[names.indexOf('board')] ?? '');
  return hasGames ? rowsFrom(text, below, delimiter, names) : null;
}
