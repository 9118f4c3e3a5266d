/** Says whether a move does what an exercise asks, and why. Every figure and cell in a verdict is read off the board. */
import { cellIndex, cellName } from '../../cell';
import { countDiscs, EMPTY } from '../board';
import { movesOf, setupOf, statesOf } from '../line';
import type { ReversiState } from '../rules';
import { regionsOf } from '../terrain';
import { LEARNER, stateOf, type Exercise, type Task } from './exercise';
import {
  anchoredDiscs,
  cornerAfter,
  defenceTo,
  flippedBy,
  forcedCorner,
  frontierDiscs,
  isCorner,
  isOnEdge,
  isWedge,
  linesOf,
  movesIn,
  repliesTo,
  squareKind,
  type Move,
} from './facts';

type Counted = 'most' | 'lines' | 'anchor' | 'squeeze' | 'frontier';

/** Keys under `lessons.right` and `lessons.wrong` in the messages. */
type Remark =
  | { isRight: true; says: Task }
  | { isRight: false; says: Counted | 'taken' | 'flipsNothing' | 'canMove' | 'cornerLeft' | 'defended' }
  | { isRight: false; says: 'givesCorner' | 'losesCorner' | 'loud' | 'inside' | 'retaken' | 'noWedge' }
  | { isRight: false; says: 'gapFilled' | 'evenRegion' | 'noWin' };

type Finding = Remark & {
  values?: Record<string, string | number>;
  /** The moves that follow, to be played out on the board. */
  then?: readonly Pick<Move, 'name'>[];
  /** The cells that the words are about. */
  cells?: readonly number[];
};

export type Verdict = Remark & {
  values: Record<string, string | number>;
  /** The move and what follows it. It is empty if the move is not legal. */
  line: string[];
  marked: string[];
};

type Judge = (move: Move, exercise: Exercise) => Finding;

/** The right move is the one with the most or the fewest of something. */
function byCount(says: Counted, extreme: typeof Math.max, cellsOf: (move: Move) => number[]): Judge {
  return (move) => {
    const cells = cellsOf(move);
    const best = extreme(...movesIn(move.before).map((each) => cellsOf(each).length));
    return { isRight: cells.length === best, says, values: { count: cells.length, best }, cells };
  };
}

function replyCells(move: Move): number[] {
  return repliesTo(move).map(({ cell }) => cell);
}

function noCorner(move: Move): Finding {
  const reply = defenceTo(move);
  if (!reply) return { isRight: false, says: 'cornerLeft' };
  return { isRight: false, says: 'defended', values: { reply: reply.name }, then: [reply] };
}

function safe(move: Move): Finding {
  const about = ({ name, cell }: Move): Finding['values'] => ({
    corner: name,
    square: squareKind(move, cell),
  });
  const corner = cornerAfter(move);
  if (corner) return { isRight: false, says: 'givesCorner', values: about(corner), then: [corner] };
  for (const reply of repliesTo(move)) {
    const forced = forcedCorner(reply);
    if (!forced) continue;
    const values = { ...about(forced[1]), reply: reply.name };
    return { isRight: false, says: 'losesCorner', values, then: [reply, ...forced] };
  }
  return { isRight: true, says: 'safe' };
}

function force(move: Move): Finding {
  const then = forcedCorner(move);
  if (!then) return noCorner(move);
  return { isRight: true, says: 'force', values: { reply: then[0].name, corner: then[1].name }, then };
}

function quiet(move: Move): Finding {
  const frontier = frontierDiscs(move.after, LEARNER);
  const flipped = flippedBy(move);
  const cells = flipped.filter((cell) => frontier.includes(cell));
  if (cells.length === 0)
    return { isRight: true, says: 'quiet', values: { count: flipped.length }, cells: flipped };
  return { isRight: false, says: 'loud', values: { count: cells.length }, cells };
}

function edge(move: Move): Finding {
  if (!isOnEdge(move.cell, move.before)) return { isRight: false, says: 'inside' };
  const reply = repliesTo(move).find((each) => flippedBy(each).includes(move.cell));
  if (!reply) return { isRight: true, says: 'edge' };
  return { isRight: false, says: 'retaken', values: { reply: reply.name }, then: [reply] };
}

function wedge(move: Move): Finding {
  if (isWedge(move)) return { isRight: true, says: 'wedge' };
  const gap = movesIn(move.before).find(isWedge);
  const reply = repliesTo(move).find(({ cell }) => cell === gap?.cell);
  if (!reply) return { isRight: false, says: 'noWedge' };
  return { isRight: false, says: 'gapFilled', values: { reply: reply.name }, then: [reply] };
}

/** The best play from a move to the end of the game, and the state before each of its moves and after the last. */
function endingOf(
  { name, before }: Move,
  { endings = [] }: Exercise,
): { names: string[]; states: ReversiState[] } {
  const moves = endings.find((each) => movesOf(each)[0] === name) ?? name;
  return { names: movesOf(moves), states: statesOf({ size: before.size, start: setupOf(before), moves }) };
}

function win(move: Move, exercise: Exercise): Finding {
  const { names, states } = endingOf(move, exercise);
  const [black, white] = countDiscs((states.at(-1) ?? move.after).board);
  const rest = names.slice(1);
  const ending = { values: { black, white, line: rest.join(' ') }, then: rest.map((name) => ({ name })) };
  return black > white
    ? { isRight: true, says: 'win', ...ending }
    : { isRight: false, says: 'noWin', ...ending };
}

function parity(move: Move, exercise: Exercise): Finding {
  const { board, size } = move.before;
  const cells = regionsOf(board, size).find((each) => each.includes(move.cell)) ?? [];
  const { names, states } = endingOf(move, exercise);
  const last = names.findLastIndex((name) => cells.some((cell) => cellName(cell, size) === name));
  const found = win(move, exercise);
  const values = {
    ...found.values,
    count: cells.length,
    last: states[last]?.turn === LEARNER ? 'black' : 'white',
  };
  if (found.isRight) return { ...found, says: 'parity', values, cells };
  return cells.length % 2 === 0 ? { ...found, says: 'evenRegion', values, cells } : found;
}

const JUDGES: Record<Task, Judge> = {
  flip: (move) => ({ isRight: true, says: 'flip', cells: flippedBy(move) }),
  most: byCount('most', Math.max, flippedBy),
  lines: byCount('lines', Math.max, linesOf),
  pass(move): Finding {
    const cells = replyCells(move);
    if (cells.length === 0) return { isRight: true, says: 'pass' };
    return { isRight: false, says: 'canMove', values: { count: cells.length }, cells };
  },
  corner: (move) => (isCorner(move) ? { isRight: true, says: 'corner' } : noCorner(move)),
  safe,
  anchor: byCount('anchor', Math.max, ({ after }) => anchoredDiscs(after, LEARNER)),
  force,
  squeeze: byCount('squeeze', Math.min, replyCells),
  quiet,
  frontier: byCount('frontier', Math.min, ({ after }) => frontierDiscs(after, LEARNER)),
  edge,
  wedge,
  parity,
  win,
};

/** Takes any cell of the board, legal or not. */
export function judge(exercise: Exercise, name: string): Verdict {
  const state = stateOf(exercise);
  const move = movesIn(state).find((each) => each.name === name);
  if (!move) {
    const says = state.board[cellIndex(name, state.size) ?? -1] === EMPTY ? 'flipsNothing' : 'taken';
    return { isRight: false, says, values: { move: name }, line: [], marked: [name] };
  }
  const { values, then = [], cells = [], ...remark } = JUDGES[exercise.task](move, exercise);
  return {
    ...remark,
    values: { move: name, ...values },
    line: [move, ...then].map((each) => each.name),
    marked: cells.map((cell) => cellName(cell, state.size)),
  };
}

export function answersTo(exercise: Exercise): string[] {
  return movesIn(stateOf(exercise))
    .map(({ name }) => name)
    .filter((name) => judge(exercise, name).isRight);
}
