import { opponent, type Seat } from '../../seat';
import { countDiscs, DISCS } from '../board';
import { movesOf, seatToMove, SKIP, statesOf, usualSetup } from '../line';
import { writeNotes } from './notes';
import { rowsOf, writeFen } from './position';
import type { GameRecord } from './record';

export const NOTATIONS = ['transcript', 'pgn', 'ggf'] as const;
export type Notation = (typeof NOTATIONS)[number];

export const EXTENSIONS: Record<Notation, string> = { transcript: 'txt', pgn: 'pgn', ggf: 'ggf' };

/** A record, and the day that it was played, as `2025-01-30`. */
export type DatedRecord = GameRecord & { day?: string };

const PGN_LINE = /\S.{0,78}(?= |$)/g;
const TERMINATIONS = { surrender: 'normal', timeout: 'time forfeit', abandoned: 'abandoned' };

interface PlayedLine {
  /** Every turn, so that the seats alternate. A pass of either kind is `SKIP`. */
  turns: { seat: Seat; move: string }[];
  /** Null while someone can move. */
  discs: readonly [number, number] | null;
}

function playOut(record: GameRecord): PlayedLine {
  const states = statesOf(record);
  const turns: PlayedLine['turns'] = [];
  let seat = record.start ? seatToMove(record.start) : 0;
  movesOf(record.moves).forEach((move, index) => {
    if (states[index]?.turn !== seat) {
      turns.push({ seat, move: SKIP });
      seat = opponent(seat);
    }
    turns.push({ seat, move });
    seat = opponent(seat);
  });
  const last = states.at(-1);
  return { turns, discs: last?.turn === null ? countDiscs(last.board) : null };
}

function comment(record: GameRecord): string {
  const notes = writeNotes(record);
  return notes && `{${notes}}`;
}

function nameOf({ names }: GameRecord, seat: Seat): string {
  return names?.[seat].replace(/\s+/g, ' ') || '?';
}

function transcript(record: GameRecord): string {
  const { size, start, moves } = record;
  // The first two moves show the board's size, so the start position is written only where they cannot. Every program
  // reads bare moves.
  const setup = start ?? (movesOf(moves).length < 2 || moves.startsWith(SKIP) ? usualSetup(size) : null);
  return [
    setup && `${setup.board} ${setup.toMove};\n`,
    moves,
    comment(record).replace(/^./, ' $&'),
    '\n',
  ].join('');
}

function pgn(record: DatedRecord): string {
  const { size, start, ending, day } = record;
  const { turns, discs } = playOut(record);
  const result = ending ? (ending.loser === 0 ? '0-1' : '1-0') : (discs?.join('-') ?? '*');
  const tags = {
    Event: '?',
    Site: 'Parlor',
    Date: day?.replaceAll('-', '.') ?? '????.??.??',
    Round: '-',
    Black: nameOf(record, 0),
    White: nameOf(record, 1),
    Result: result,
    ...(size !== 8 && { Size: String(size) }),
    ...(start && { FEN: writeFen(start, size) }),
    ...(ending && { Termination: TERMINATIONS[ending.reason] }),
  };
  const offset = turns[0]?.seat ?? 0;
  const numbered = turns.map(({ seat, move }, index) => {
    if (seat === 0) return `${(index + offset) / 2 + 1}. ${move}`;
    return index === 0 ? `1... ${move}` : move;
  });
  const text = [...numbered, comment(record), result].filter(Boolean).join(' ');
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`);
  return [...head, '', ...(text.match(PGN_LINE) ?? []), ''].join('\n');
}

/** Black's margin, with the empty cells going to the winner, and a letter for a resignation or a timeout. */
function ggfResult({ size, ending }: GameRecord, discs: PlayedLine['discs']): string {
  if (ending)
    return `${ending.loser === 0 ? '-' : '+'}${size * size}.000:${ending.reason === 'timeout' ? 't' : 'r'}`;
  if (!discs) return '?';
  const [black, white] = discs;
  return `${black < white ? '-' : '+'}${black === white ? 0 : size * size - 2 * Math.min(black, white)}.000`;
}

function ggf(record: DatedRecord): string {
  const { size, ending, day, start = usualSetup(size) } = record;
  const { turns, discs } = playOut(record);
  // GGF cannot escape a bracket.
  const name = (seat: Seat): string => nameOf(record, seat).replace(/[[\]\\]/g, '_');
  const notes = writeNotes({ ...record, ending: ending?.reason === 'abandoned' ? ending : undefined });
  const properties = [
    ['GM', 'Othello'],
    ['PC', 'Parlor'],
    ...(day ? [['DT', day.replaceAll('-', '.')]] : []),
    ['PB', name(0)],
    ['PW', name(1)],
    ['TY', size],
    ['RE', ggfResult(record, discs)],
    ...(notes ? [['C', notes]] : []),
    ['BO', [size, ...rowsOf(start, size), start.toMove].join(' ').replaceAll(DISCS[0], '*')],
    ...turns.map(({ seat, move }) => [seat === 0 ? 'B' : 'W', move === SKIP ? 'PA' : move]),
  ];
  return `(;${properties.map((property) => `${property.join('[')}]`).join('')};)\n`;
}

export function writeRecord(record: DatedRecord, format: Notation): string {
  return { transcript, pgn, ggf }[format](record);
}
