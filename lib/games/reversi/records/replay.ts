/** Plays written moves on one mutable board, because a megabyte holds half a million of them. */
import { CELL_PATTERN, cellName, cellPoint } from '../../cell';
import { range } from '../../range';
import { opponent, type Seat } from '../../seat';
import { canMove, cellsOf, flip, isEmpty, SIZES, type Cells, type Size } from '../board';
import { seatToMove, SKIP, type Setup } from '../line';
import { PASS } from '../rules';
import { DROP, type WrittenMove } from './entry';
import { isCell } from './words';

export type MoveRule =
  | 'unreadable'
  | 'misplaced'
  | 'offBoard'
  | 'cellTaken'
  | 'flipsNothing'
  | 'outOfTurn'
  | 'needlessPass'
  | 'gameOver';

export interface BadMove {
  rule: MoveRule;
  /** Counts the discs played, from 1. Passes have no number. */
  move: number;
  text: string;
}

export interface Playback {
  size: Size;
  cells: Cells;
  /** It may be a seat that has to pass. */
  turn: Seat;
  moves: string[];
  played: number;
  /** The first pass by a seat that had a move. It is a fault unless the record excuses it. */
  lostTurn: BadMove | null;
  fault: BadMove | null;
}

const CELLS_BY_SIZE = new Map(
  SIZES.map((size) => [size, new Map(range(size * size).map((cell) => [cellName(cell, size), cell]))]),
);

export function beginReplay(size: Size, setup: Setup): Playback {
  const cells = cellsOf(setup.board);
  return { size, cells, turn: seatToMove(setup), moves: [], played: 0, lostTurn: null, fault: null };
}

export function isFinished(replay: Playback): boolean {
  return !canMove(replay.cells, 0) && !canMove(replay.cells, 1);
}

function playPass(replay: Playback, seat = replay.turn): MoveRule | null {
  if (isFinished(replay)) return 'gameOver';
  if (seat !== replay.turn) return 'outOfTurn';
  if (canMove(replay.cells, seat)) {
    // Two lost turns in a row are refused: only one player can be out of time, and passes could otherwise go on for
    // ever.
    if (replay.moves.at(-1) === SKIP || !canMove(replay.cells, opponent(seat))) return 'needlessPass';
    replay.lostTurn ??= { rule: 'needlessPass', move: replay.played + 1, text: PASS };
    replay.moves.push(SKIP);
  }
  replay.turn = opponent(seat);
  return null;
}

/** PlayStrategy's `p@f4` is f5. */
function fromTop(text: string, size: Size): string {
  const name = text.slice(DROP.length);
  return CELL_PATTERN.test(name) ? `${name.charAt(0)}${size - cellPoint(name).row}` : text;
}

function playCell(replay: Playback, { text: written, seat, isMisplaced }: WrittenMove): MoveRule | null {
  if (isMisplaced) return 'misplaced';
  const text = written.startsWith(DROP) ? fromTop(written, replay.size) : written;
  const cell = CELLS_BY_SIZE.get(replay.size)?.get(text);
  if (cell === undefined) return CELL_PATTERN.test(text) ? 'offBoard' : 'unreadable';
  if (!isEmpty(replay.cells, cell)) return 'cellTaken';

  const { cells, turn } = replay;
  const other = opponent(turn);
  if (seat !== other && flip(cells, turn, cell)) replay.turn = other;
  else if (canMove(cells, turn)) return seat === other ? 'outOfTurn' : 'flipsNothing';
  // Most records leave a forced pass out.
  else if (seat === turn || !flip(cells, other, cell)) return 'flipsNothing';
  replay.moves.push(text);
  replay.played++;
  return null;
}

/** The replay after more moves, or at the first of them that is at fault. */
export function extend(before: Playback, moves: readonly WrittenMove[]): Playback {
  const replay = { ...before, cells: before.cells.slice(), moves: before.moves.slice() };
  let isOver = false;
  for (const written of moves) {
    const { text } = written;
    const rule = isOver ? null : text === PASS ? playPass(replay, written.seat) : playCell(replay, written);
    if (rule === null && !isOver) continue;
    isOver ||= isFinished(replay);
    // Passes and words after the last move are a remark.
    if (isOver && !CELL_PATTERN.test(text) && !isCell(written)) continue;
    return {
      ...replay,
      fault: { rule: isOver ? 'gameOver' : (rule ?? 'unreadable'), move: replay.played + 1, text },
    };
  }
  return replay;
}
