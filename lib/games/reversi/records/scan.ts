/** One pass over a text that may hold transcripts, diagrams, tables, PGN, GGF and SGF, in any mix. */
import { readDiagram } from './diagram';
import type { Entry } from './entry';
import { readGrid } from './grid';
import { readProperties } from './properties';
import { Scanner } from './scanner';
import { readTable, type Row } from './table';
import type { WrittenTags } from './tags';
import { tidy } from './tidy';
import { tokenFrom } from './tokens';

/** What reads a part of the text returns where the text goes on. */
type Part = Generator<Entry, number>;

function* scanRows(rows: Generator<Row, number>): Part {
  let row = rows.next();
  for (; !row.done; row = rows.next()) yield* scanTidy(row.value.text.replaceAll('\n', ' '), row.value.tags);
  yield { type: 'open' };
  return row.value;
}

function* wholeGame(size: number, cells: readonly string[], end: number): Part {
  yield { type: 'open' };
  yield { type: 'head', head: { size } };
  yield { type: 'moves', run: { moves: cells.map((text) => ({ text })), joint: 'same' } };
  yield { type: 'open' };
  return end;
}

function* scanTidy(text: string, tags?: WrittenTags): Generator<Entry> {
  const scanner = new Scanner(text, tags);
  let at = 0;

  /** Takes a token, or else gives the part that starts here and holds whole games. */
  function step(): Part | undefined {
    if (at === 0 || text[at - 1] === '\n') {
      const rows = readTable(text, at);
      if (rows) return scanRows(rows);
      const grid = readGrid(text, at);
      if (grid && 'moves' in grid) return wholeGame(grid.size, grid.moves, grid.end);
      if (grid) scanner.takeDiagram(grid, true);
      at = grid?.end ?? at;
    }
    const token = tokenFrom(text, at);
    if (token?.kind === 'tree') return readProperties(text, token.index);
    const diagram = token?.kind === 'diagram' ? readDiagram(text, token.index) : null;
    if (diagram) scanner.takeDiagram(diagram, false);
    else if (token) scanner.take(token);
    at = diagram?.end ?? (token ? token.index + token.text.length : text.length);
    return undefined;
  }

  while (at < text.length) {
    const part = step();
    if (part) scanner.close();
    if (scanner.entries.length > 0) yield* scanner.entries.splice(0);
    if (part) at = yield* part;
  }
  scanner.close();
  yield* scanner.entries;
}

/** An archive or a workbook is no text, though its bytes spell many a move. It has NULs, which text has only as padding. */
export function scan(text: string): Iterable<Entry> {
  return /\0[^\0]/.test(text) ? [] : scanTidy(tidy(text));
}
