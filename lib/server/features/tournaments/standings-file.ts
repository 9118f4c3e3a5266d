import { stringify } from 'csv-stringify/sync';
import type { TournamentBoard } from '../../../protocol/tournaments';
import { cellsOf } from './record';

const COLUMNS = [
  'rank',
  'name',
  'points',
  'tiebreak',
  'wins',
  'ties',
  'losses',
  'byes',
  'withdrawn',
  'cheated',
];

/** The byte order mark is what makes Excel read UTF-8. A name that would start a formula gets an apostrophe before it. */
export function standingsFile({ tournament, standings }: TournamentBoard): {
  name: string;
  type: string;
  pieces: string[];
} {
  const rows = standings.map((row) => ({
    ...row,
    name: row.player.name,
    withdrawn: Number(!row.active),
    cheated: Number(row.cheated),
  }));
  const text = stringify(rows, {
    columns: cellsOf(tournament) === null ? COLUMNS : [...COLUMNS, 'discs'],
    header: true,
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /[;\s]/,
    escape_formulas: true,
  });
  return { name: `${tournament.name}.csv`, type: 'text/csv; charset=utf-8', pieces: [text] };
}
