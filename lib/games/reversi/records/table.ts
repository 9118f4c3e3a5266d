/** A table with a game in each row, under a line that names its columns, as a spreadsheet saves or copies it. */
import type { WrittenTags } from './tags';
import { lineAt, matchAt } from './tokens';

export interface Row {
  tags: WrittenTags;
  /** Its position and its moves. */
  text: string;
}

const HEADER = /[^\n,;\t]{0,40}[,;\t]/y;
const MOST_HEADER_LENGTH = 1000;

/** By what each holds: a part of the game, or a tag. */
const COLUMNS = Object.entries({
  board: /^(?:board|position)$/,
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
    if (fields.every((field) => field === '')) continue;
    const field = (name: string): string => fields[names.indexOf(name)] ?? '';
    const position = BOARD.test(field('board')) ? [field('board'), field('side'), ';'] : [];
    yield {
      tags: names.flatMap((name) => (/^[A-Z]/.test(name) ? [[name, field(name)] as const] : [])),
      // Fields that no column has may be moves, so they are not dropped.
      text: [...position, field('moves'), ...fields.slice(names.length)].join(' '),
    };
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
