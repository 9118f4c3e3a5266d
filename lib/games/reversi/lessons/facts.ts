/** What a lesson can point at on the board. All of it follows from the rules, so a lesson's page needs no engine. */
import { cellDistance, cellName } from '../../cell';
import { range } from '../../range';
import { opponent, type Seat } from '../../seat';
import { DISCS, EMPTY } from '../board';
import { stateAfter } from '../line';
import type { ReversiState } from '../rules';
import { cellsAlong, cornersOf, EDGES } from '../terrain';

export interface Move {
  cell: number;
  name: string;
  before: ReversiState;
  after: ReversiState;
}

export function movesIn(before: ReversiState): Move[] {
  return before.legal.flatMap((cell) => {
    const name = cellName(cell, before.size);
    const after = stateAfter(before, name);
    return after ? { cell, name, before, after } : [];
  });
}

/** The opponent's answers to a move. There are none if they must pass. */
export function repliesTo({ before, after }: Move): Move[] {
  return after.turn === before.turn ? [] : movesIn(after);
}

export function flippedBy({ cell, before, after }: Move): number[] {
  return range(before.board.length).filter(
    (each) => each !== cell && before.board[each] !== after.board[each],
  );
}

/** The first disc of each line that a move flips. */
export function linesOf(move: Move): number[] {
  return flippedBy(move).filter((each) => cellDistance(each, move.cell, move.before.size) === 1);
}

export function isCorner({ cell, before }: Move): boolean {
  return cornersOf(before.size).includes(cell);
}

/** The reply that takes a corner, if there is one. */
export function cornerAfter(move: Move): Move | undefined {
  return repliesTo(move).find(isCorner);
}

/** A reply after which the mover cannot take a corner. One that takes a corner itself comes first. */
export function defenceTo(move: Move): Move | undefined {
  const defences = repliesTo(move).filter((reply) => !cornerAfter(reply));
  return defences.find(isCorner) ?? defences[0];
}

/** If every reply lets the mover take a corner: one such reply, and the corner. */
export function forcedCorner(move: Move): [Move, Move] | undefined {
  const [reply] = repliesTo(move);
  const corner = reply && !defenceTo(move) && cornerAfter(reply);
  return corner ? [reply, corner] : undefined;
}

export function isOnEdge(cell: number, { size }: ReversiState): boolean {
  return EDGES.some((edge) => cellsAlong(edge, size).includes(cell));
}

/** An X-square touches its corner diagonally, and a C-square along an edge. */
export function squareKind({ cell, before }: Move, corner: number): 'x' | 'c' | 'other' {
  if (cellDistance(cell, corner, before.size) !== 1) return 'other';
  return isOnEdge(cell, before) ? 'c' : 'x';
}

/** Whether a move is on an edge, with a disc of the opponent's on either side of it. */
export function isWedge({ cell, before: { board, size, turn } }: Move): boolean {
  return EDGES.some((edge) => {
    const cells = cellsAlong(edge, size);
    const sides = cells.filter((each) => cellDistance(each, cell, size) === 1);
    return (
      cells.includes(cell) &&
      sides.filter((each) => turn !== null && board[each] === DISCS[opponent(turn)]).length === 2
    );
  });
}

/** A seat's corners, and its unbroken rows from them along the edges. None of these can be flipped. */
export function anchoredDiscs({ board, size }: ReversiState, seat: Seat): number[] {
  const rows = EDGES.map((edge) => cellsAlong(edge, size)).flatMap((cells) => [cells, [...cells].reverse()]);
  const runs = rows.flatMap((cells) => {
    const end = cells.findIndex((cell) => board[cell] !== DISCS[seat]);
    return end === -1 ? cells : cells.slice(0, end);
  });
  return [...new Set(runs)];
}

/** A seat's discs that touch an empty cell. */
export function frontierDiscs({ board, size }: ReversiState, seat: Seat): number[] {
  const cells = range(board.length);
  const empty = cells.filter((cell) => board[cell] === EMPTY);
  return cells.filter(
    (cell) => board[cell] === DISCS[seat] && empty.some((each) => cellDistance(cell, each, size) === 1),
  );
}
