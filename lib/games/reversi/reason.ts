/**
 * What a mistake gave away, found by playing out two of the review's own lines: the best play after the move, and the
 * best play instead of it. A reason is given only where the first loses a thing that the second keeps. The limits below
 * were set on real games, so that a rule seldom fires with the two lines exchanged: see `npm run bench:reasons`.
 */
import { cellName } from '../cell';
import { opponent, type Pair, type Seat } from '../seat';
import { sum } from '../sum';
import { DISCS, EMPTY, legalCells } from './board';
import { setupOf, statesOf, type Line } from './line';
import { leastCost, type Review } from './review';
import type { ReversiState } from './rules';
import { cellsAlong, cornersOf, EDGES, isQuiet, regionsOf, type Edge } from './terrain';

export type Reason =
  | { kind: 'corner'; cell: string }
  | { kind: 'edge'; edge: Edge }
  | { kind: 'region'; cell: string; cells: number }
  | { kind: 'quiet' }
  | { kind: 'moves'; left: number; instead: number };

/** A corner that falls later than this many moves on is not plainly the doing of this one. */
const CORNER_REACH = 6;
/** In a larger region, who moves last is not yet a thing to count on. */
const LARGEST_REGION = 6;
const FEW_MOVES = 7;
const MANY_MORE_MOVES = 3;
/** How many moves' worth of mobility must be lost over the next two turns of each side. */
const LEAST_SQUEEZE = 6;

/** The position before the mistake, and that after each move of a line from it. */
type Course = readonly ReversiState[];

interface Comparison {
  seat: Seat;
  before: ReversiState;
  /** Both are as long as the shorter, unless both reach the end of the game. */
  played: Course;
  better: Course;
  isToEnd: boolean;
}

/** Who plays on a cell that was empty, and with which move of the line. */
function takingOf(course: Course, cell: number): { seat: Seat | null; at: number } | null {
  const at = course.findIndex(({ board }) => board[cell] !== EMPTY);
  const from = course[at - 1];
  return from ? { seat: from.turn, at } : null;
}

function held(course: Course, cells: readonly number[], seat: Seat): number {
  return cells.filter((cell) => course.at(-1)?.board[cell] === DISCS[seat]).length;
}

function lead(course: Course, cells: readonly number[], seat: Seat): number {
  return held(course, cells, seat) - held(course, cells, opponent(seat));
}

/** How much the mover's lead on the four edges falls short of what the better line gives. */
function rimLoss({ seat, before: { size }, played, better }: Comparison): number {
  const rim = [...new Set(EDGES.flatMap((each) => cellsAlong(each, size)))];
  return lead(better, rim, seat) - lead(played, rim, seat);
}

/** A corner that is paid for with another, or with discs on the edges, is a sacrifice and no loss. */
function corner(both: Comparison): Reason | null {
  const { seat, before, played, better } = both;
  const { board, size } = before;
  const corners = cornersOf(size);
  if (lead(played, corners, seat) >= lead(better, corners, seat) || rimLoss(both) < size / 2) return null;
  // A corner that the opponent could take in the better line too, and merely leaves for later, is not kept.
  const isKept = (cell: number): boolean =>
    takingOf(better, cell)?.seat === seat ||
    !better.some(({ turn, legal }) => turn === opponent(seat) && legal.includes(cell));
  const wasOpen = legalCells(board, opponent(seat));
  const lost = corners.find((cell) => {
    const taking = takingOf(played, cell);
    return (
      taking?.seat === opponent(seat) && taking.at <= CORNER_REACH && !wasOpen.includes(cell) && isKept(cell)
    );
  });
  return lost === undefined ? null : { kind: 'corner', cell: cellName(lost, size) };
}

/** Edges change hands, so only the end of the game tells who has won one. */
function edge(both: Comparison): Reason | null {
  const { seat, before, played, better, isToEnd } = both;
  const { size } = before;
  if (!isToEnd || rimLoss(both) < size) return null;
  const lost = EDGES.find((each) => {
    const theirs = (course: Course): number => held(course, cellsAlong(each, size), opponent(seat));
    return theirs(played) >= size - 2 && theirs(better) <= 2;
  });
  return lost ? { kind: 'edge', edge: lost } : null;
}

function region({ seat, before: { board, size }, played, better, isToEnd }: Comparison): Reason | null {
  if (!isToEnd) return null;
  const regions = regionsOf(board, size);
  const lastIn = (course: Course, cells: number[]): { seat: Seat | null; cell: number } | undefined =>
    cells
      .flatMap((cell) => {
        const taking = takingOf(course, cell);
        return taking ? { ...taking, cell } : [];
      })
      .sort((a, b) => a.at - b.at)[cells.length - 1];
  const won = (course: Course): number =>
    regions.filter((cells) => lastIn(course, cells)?.seat === seat).length;
  if (regions.length < 2 || won(played) >= won(better)) return null;
  for (const cells of regions.filter(({ length }) => length >= 2 && length <= LARGEST_REGION)) {
    const last = lastIn(played, cells);
    const isEntered = [played, better].some((course) =>
      cells.some((cell) => takingOf(course, cell)?.at === 1),
    );
    const isCostly = lead(played, cells, seat) < lead(better, cells, seat);
    if (isEntered && isCostly && last?.seat === opponent(seat) && lastIn(better, cells)?.seat === seat)
      return { kind: 'region', cell: cellName(last.cell, size), cells: cells.length };
  }
  return null;
}

/** The mover's next two turns, and how many more moves they offer than the two replies before them. Null with a pass. */
function prospects(course: Course, seat: Seat): { turns: Pair<ReversiState>; margin: number } | null {
  const [, reply, next, laterReply, later] = course;
  if (!reply || !laterReply || next?.turn !== seat || later?.turn !== seat) return null;
  if (reply.turn === seat || laterReply.turn === seat) return null;
  const count = (...turns: ReversiState[]): number => sum(turns, ({ legal }) => legal.length);
  return { turns: [next, later], margin: count(next, later) - count(reply, laterReply) };
}

function mobility({ seat, played, better }: Comparison): Reason | null {
  const [got, missed] = [prospects(played, seat), prospects(better, seat)];
  if (!got || !missed || missed.margin - got.margin < LEAST_SQUEEZE) return null;
  const hasQuiet = ({ board, size, legal }: ReversiState): boolean =>
    legal.some((cell) => isQuiet(board, size, seat, cell));
  if (!got.turns.some(hasQuiet) && missed.turns.every(hasQuiet)) return { kind: 'quiet' };

  const [left, instead] = [got.turns[0].legal.length, missed.turns[0].legal.length];
  const lasts = got.turns[1].legal.length < missed.turns[1].legal.length;
  return left <= FEW_MOVES && instead >= left + MANY_MORE_MOVES && lasts
    ? { kind: 'moves', left, instead }
    : null;
}

/** The plainest thing that the line `played` loses and the line `better` keeps. Both start with a move from `before`. */
export function compareLines(
  before: ReversiState,
  [played, better]: Pair<readonly string[]>,
  cost: number,
): Reason | null {
  const { size, turn: seat } = before;
  if (seat === null) return null;
  const courseOf = (line: readonly string[]): Course =>
    statesOf({ size, start: setupOf(before), moves: line.join('') });
  const [one, other] = [courseOf(played), courseOf(better)];
  const isToEnd = [one, other].every((course) => course.at(-1)?.turn === null);
  const length = isToEnd ? undefined : Math.min(one.length, other.length);
  const both = { seat, before, played: one.slice(0, length), better: other.slice(0, length), isToEnd };
  // A corner, a region or an edge that costs only a few discs has been traded, not given away.
  if (cost < leastCost('mistake', size)) return isToEnd ? null : mobility(both);
  return corner(both) ?? region(both) ?? edge(both) ?? mobility(both);
}

/** By the `ply` of each mistake that has one. */
export function reasonsOf(line: Line, { mistakes, positions }: Review): Map<number, Reason> {
  const states = statesOf(line);
  const reasons = new Map<number, Reason>();
  for (const { ply, move, cost } of mistakes) {
    const [before, from, to] = [states[ply - 1], positions[ply - 1], positions[ply]];
    const reason = before && from && to && compareLines(before, [[move, ...to.line], from.line], cost);
    if (reason) reasons.set(ply, reason);
  }
  return reasons;
}
