/** A league's table, for a terminal, a spreadsheet and a browser. */
import { stringify } from 'csv-stringify/sync';
import { escapeHtml } from '../../protocol/escape-html';
import { percent, signed } from '../base/text';
import type { Row } from './standings';

const HEADS = ['#', 'Player', 'Elo', 'Score', 'Won', 'Tied', 'Lost', 'Forfeits'];

function cellsOf({ rank, name, elo, margin, score, wins, ties, losses, forfeits }: Row): string[] {
  return [
    rank,
    name,
    `${signed(elo)} ± ${Math.round(margin)}`,
    percent(score),
    wins,
    ties,
    losses,
    forfeits,
  ].map(String);
}

export function tableAsText(rows: readonly Row[]): string {
  const lines = [HEADS, ...rows.map(cellsOf)];
  const widths = HEADS.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  const aligned = (cell: string, column: number): string =>
    cell[column === 1 ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines.map((cells) => cells.map(aligned).join('  ')).join('\n');
}

export function figuresOf({
  rank,
  name,
  games,
  wins,
  ties,
  losses,
  forfeits,
  score,
  elo,
  margin,
}: Row): Record<string, string | number> {
  const tenths = (value: number): number => Number(value.toFixed(1));
  return {
    rank,
    name,
    games,
    wins,
    ties,
    losses,
    forfeits,
    percent: tenths(100 * score),
    elo: tenths(elo),
    margin: tenths(margin),
  };
}

export function tableAsCsv(rows: readonly Row[]): string {
  return stringify(rows.map(figuresOf), { header: true, bom: true, escape_formulas: true });
}

const STYLE = `
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
div, pre { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .3rem .7rem; text-align: right; border-bottom: 1px solid #8884 }
tr > :nth-child(2) { text-align: left }
pre { padding: .7rem; background: #8882 }`;

function htmlTable(heads: readonly string[], lines: readonly string[][]): string {
  const line = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeHtml(cell)}</${tag}>`).join('')}</tr>`;
  return `<div tabindex="0"><table>\n${[line(heads, 'th'), ...lines.map((cells) => line(cells, 'td'))].join('\n')}\n</table></div>`;
}

export function tableAsPage(rows: readonly Row[], title: string, terms: string): string {
  const crosstable = rows.map(({ name, against }, index) => [
    String(index + 1),
    name,
    ...rows.map((other) => {
      const met = against.get(other.name);
      return met ? `${met.points}/${met.games}` : '';
    }),
  ]);
  const forfeits = rows.flatMap(({ name, firstForfeit }) =>
    firstForfeit === null
      ? []
      : `<pre tabindex="0"><b>${escapeHtml(name)}</b> ${escapeHtml(firstForfeit)}</pre>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<h1>${escapeHtml(title)}</h1>
<p>${escapeHtml(terms)} Elo is against the other players as a whole, with its 95% margin.</p>
${htmlTable(HEADS, rows.map(cellsOf))}
<h2>Points against each other</h2>
${htmlTable(['#', 'Player', ...rows.map((_, index) => String(index + 1))], crosstable)}
${forfeits.length > 0 ? `<h2>Each player’s first forfeit</h2>\n${forfeits.join('\n')}` : ''}
</html>
`;
}
