/** Reads a list of people as it is pasted from a document, a spreadsheet or a mail's recipients. */
import { MAX_INVITED_AT_ONCE, MAX_LABEL_LENGTH } from './limits';

export type NameList =
  | { ok: true; names: string[] }
  | {
      ok: false;
      fault: 'noNames' | 'severalNames' | 'longListedName' | 'tooManyNames';
      values: { line?: number; most?: number };
    };

interface Row {
  line: number;
  cells: string[];
  /** Headings have said that the cells are the parts of one name. */
  isOneName?: boolean;
}

/** Room for titles and blank lines between the names. */
const MOST_LINES = 4 * MAX_INVITED_AT_ONCE;
const TOO_MANY: NameList = { ok: false, fault: 'tooManyNames', values: { most: MAX_INVITED_AT_ONCE } };

const MARKER = /^ *(?:\(?\d{1,4}[.)、．）]|\d{1,4} (?=\S)|[-*•·▪●○◦–—])/;
const NAME_HEADING =
  /^(?:(?:first|last|given|family|full|student|pupil|member|player|sur|fore)[ _]?names?|names?|first|last|students?|pupils?|members?|players?|(?:學生)?姓名|名字|姓|名|學生)$/i;
const TITLE = /[:：]$|^#|\b(?:class|grade|year|list|roster|club|students|pupils|members)\b|班$|名單/i;

function tidy(cell: string): string {
  const words = cell.split(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/u).filter(Boolean);
  const withoutAddresses = words.filter((word) => !word.includes('@'));
  return (withoutAddresses.length > 0 ? withoutAddresses : words).join(' ');
}

/** A separator inside quotes is part of its cell. */
function cellsOf(line: string, separator: string): string[] {
  const cells = [''];
  line.split('"').forEach((part, index) => {
    const [first = '', ...others] = index % 2 === 0 ? part.split(separator) : [part];
    cells.push(`${cells.pop() ?? ''}${first}`, ...others);
  });
  return cells.map(tidy);
}

/** One line is a run of names, perhaps after a title. */
function runOf({ line, cells }: Row): Row[] {
  return cells
    .flatMap((cell, index) =>
      (index === 0 ? cell.replace(/^[^:：]*[:：]/, '') : cell).split(/、|(?:^| )(?:and|&) /),
    )
    .map((name) => ({ line, cells: [name.trim()] }));
}

/** Under headings, the columns that they call names. Else whatever is no number, class or address. */
function nameCellsOf(rows: Row[]): Row[] {
  const at = rows.slice(0, 3).findIndex(({ cells }) => cells.some((cell) => NAME_HEADING.test(cell)));
  const columns = rows[at]?.cells.map((cell) => NAME_HEADING.test(cell));
  if (columns && columns.length > 1)
    return rows.slice(at + 1).map(({ line, cells }) => ({
      line,
      cells: cells.filter((_, index) => columns[index]),
      isOneName: true,
    }));

  return rows
    .slice(at + 1)
    .filter(({ cells }, index) => !(index === 0 ? TITLE : /[:：]$/).test(cells.join('')))
    .flatMap((row) => {
      if (row.cells.some((cell) => cell.includes('、'))) return runOf(row);
      const worded = row.cells.filter((cell) => /\p{L}/u.test(cell));
      const named = worded.filter((cell) => !/[\d@]/.test(cell));
      return { line: row.line, cells: named.length > 0 ? named : worded.slice(0, 1) };
    });
}

/** Two cells are a surname and a first name, unless each could be a whole name. */
function mayBeSeveral({ cells, isOneName }: Row): boolean {
  if (isOneName) return false;
  return cells.length > 2 || (cells.length === 2 && cells.every((cell) => cell.includes(' ')));
}

export function readNameList(pasted: string): NameList {
  const text = pasted.replaceAll('，', ',').replaceAll('；', ';');
  const separator = ['\t', ';'].find((each) => text.includes(each)) ?? ',';
  const lines = text.split(/\r\n?|[\n\u2028]/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) return TOO_MANY;
  const rows = lines
    .map((line, index) => ({ line: index + 1, cells: cellsOf(line.replace(MARKER, ''), separator) }))
    .filter(({ cells }) => cells.some(Boolean));
  const people = (rows.length === 1 && separator !== '\t' ? rows.flatMap(runOf) : nameCellsOf(rows))
    .map((row) => ({ ...row, cells: row.cells.filter(Boolean) }))
    .filter(({ cells }) => cells.length > 0);

  const unclear = separator === '\t' ? undefined : people.find(mayBeSeveral);
  if (unclear) return { ok: false, fault: 'severalNames', values: { line: unclear.line } };
  const long = people.find(({ cells }) => cells.join(' ').length > MAX_LABEL_LENGTH);
  if (long)
    return { ok: false, fault: 'longListedName', values: { line: long.line, most: MAX_LABEL_LENGTH } };
  if (people.length === 0) return { ok: false, fault: 'noNames', values: {} };
  if (people.length > MAX_INVITED_AT_ONCE) return TOO_MANY;
  return { ok: true, names: people.map(({ cells }) => cells.join(' ')) };
}
