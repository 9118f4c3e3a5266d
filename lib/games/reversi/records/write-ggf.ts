import { opponent } from '../../seat';
import { DISCS } from '../board';
import { movesOf, seatToMove, SKIP, statesOf, usualSetup } from '../line';
import type { ReversiState } from '../rules';
import { clockTime } from './durations';
import { writeName, writeNotes } from './notes';
import { scoreOf } from './outcome';
import { rowsOf } from './position';
import type { GameRecord } from './record';
import { withoutTags } from './kept-tags';
import { discsIn } from './result';
import { tidyValue } from './tidy';

const SIDES = ['B', 'W'] as const;

/** Every turn, so that the sides alternate. */
function turnsOf(record: GameRecord, states: readonly ReversiState[]): string[] {
  let seat = record.start ? seatToMove(record.start) : 0;
  const turn = (move: string): string => {
    const side = SIDES[seat];
    seat = opponent(seat);
    return `${side}[${move}]`;
  };
  return movesOf(record.moves).flatMap((move, ply) => {
    const spentMs = record.spentMs?.[ply] ?? null;
    const forcedPass = states[ply]?.turn === seat ? [] : [turn('PA')];
    return [
      ...forcedPass,
      turn((move === SKIP ? 'PA' : move) + (spentMs === null ? '' : `//${spentMs / 1000}`)),
    ];
  });
}

/** Black's margin, and a letter for a resignation or a timeout. */
function resultOf(record: GameRecord, last?: ReversiState): string {
  const { score, isOver } = scoreOf(record, last);
  if (!isOver) return '?';
  const margin = 2 * score - record.size ** 2;
  const letter = record.ending ? (record.ending.reason === 'timeout' ? ':t' : ':r') : '';
  return `${margin < 0 ? '' : '+'}${margin}.000${letter}`;
}

/** `start/increment/extension`, from PGN's `start+increment` in seconds. */
function clockOf(timeControl = ''): string | undefined {
  const [, start, increment = '0'] = /^(\d{1,7})(?:\+(\d{1,7}))?$/.exec(timeControl) ?? [];
  const time = (seconds: string): string => clockTime(Number(seconds) * 1000).replace(/^0:/, '');
  return start && `${time(start)}/${time(increment)}/00:00`;
}

export function writeGgf(record: GameRecord): string {
  const { size, ending, tags = {}, start = usualSetup(size) } = record;
  const states = statesOf(record);
  const clock = clockOf(tags.TimeControl);
  const properties = Object.entries({
    GM: 'Othello',
    PC: tags.Site ?? 'Parlor',

    DT: tags.Date,
    PB: writeName(record, 0),
    PW: writeName(record, 1),
    RB: tags.BlackElo,
    RW: tags.WhiteElo,
    TI: clock,
    TY: String(size),
    RE: resultOf(record, states.at(-1)),
  });
  // Some programs stop at a property that they do not know, so all else goes in comments.
  const others = withoutTags(
    tags,
    'Site',
    'Date',
    'BlackElo',
    'WhiteElo',
    // A margin does not tell every count of discs from another, or from a bare win.
    ...(discsIn(tags.Result ?? '') ? [] : ['Result']),
    ...(clock ? ['TimeControl'] : []),
  );
  const comments = [
    ...Object.entries(others ?? {}).map((tag) => tag.join(': ')),
    writeNotes({ ...record, ending: ending?.reason === 'abandoned' ? ending : undefined }),
  ];
  const board = [size, ...rowsOf(start, size), start.toMove].join(' ').replaceAll(DISCS[0], '*');
  // GGF cannot escape a bracket.
  const head = [...properties, ...comments.map((text) => ['CO', text] as const), ['BO', board] as const].map(
    ([name, value]) => (value ? `${name}[${tidyValue(value).replace(/[[\]\\]/g, '_')}]` : ''),
  );
  return `(;${[...head, ...turnsOf(record, states)].join('')};)\n`;
}
