/** A puzzle's themes, and the rating that it starts from. */
import { cellDistance, cellIndex } from '../../lib/games/cell';
import { range } from '../../lib/games/range';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { DISCS, EMPTY, legalCells, place } from '../../lib/games/reversi/board';
import { follow, mainTurns, moveOf, reasonAgainst, type Turn } from '../../lib/games/reversi/puzzles/judge';
import { THEMES, type Puzzle, type Theme } from '../../lib/games/reversi/puzzles/puzzle';
import type { Reason } from '../../lib/games/reversi/reason';
import { cellsAlong, cornersOf, EDGES, isQuiet } from '../../lib/games/reversi/terrain';
import { opponent, type Seat } from '../../lib/games/seat';
import { sum } from '../../lib/games/sum';
import { emptiesOf } from './games';

const SIZE = 8;
const CORNERS = cornersOf(SIZE);
const RIM = EDGES.flatMap((edge) => cellsAlong(edge, SIZE));
/** With fewer empty cells than this, corners, passes and quiet moves fall out by themselves, and are nobody's idea. */
const LEAST_OPEN = 6;

interface Played extends Turn {
  seat: Seat;
  cell: number;
  /** Where the other side can then play. */
  replies: number[];
}

function repliesTo({ before }: Turn, seat: Seat, cell: number): number[] {
  return legalCells(place(before.board, seat, cell), opponent(seat));
}

function playedOf(turn: Turn): Played {
  const seat = turn.before.turn ?? 0;
  const cell = cellIndex(moveOf(turn.best), SIZE) ?? 0;
  return { ...turn, seat, cell, replies: repliesTo(turn, seat, cell) };
}

function takesCorner({ cell }: Played): boolean {
  return CORNERS.includes(cell);
}

function offersCorner({ before, seat, replies }: Played): boolean {
  const open = legalCells(before.board, opponent(seat));
  return CORNERS.some((corner) => replies.includes(corner) && !open.includes(corner));
}

function leavesFewestMoves(turn: Played): boolean {
  const { before, seat, cell, replies } = turn;
  return before.legal.every(
    (other) => other === cell || repliesTo(turn, seat, other).length > replies.length,
  );
}

function isXSquare({ before, cell }: Played): boolean {
  const isBeside = (corner: number): boolean =>
    before.board[corner] === EMPTY && cellDistance(cell, corner, SIZE) === 1;
  return !RIM.includes(cell) && CORNERS.some(isBeside);
}

function isWedge({ before, seat, cell }: Played): boolean {
  return EDGES.map((edge) => cellsAlong(edge, SIZE)).some((cells) => {
    const at = cells.indexOf(cell);
    return (
      at > 0 && [at - 1, at + 1].every((each) => before.board[cells[each] ?? -1] === DISCS[opponent(seat)])
    );
  });
}

/** Whether the coach gives this reason against at least half of the wrong moves. */
function isMostlyFor(kind: Reason['kind'], { before, choices, best }: Played): boolean {
  const wrong = choices.filter(({ cost }) => cost > 0);
  return 2 * wrong.filter((each) => reasonAgainst(before, each, best)?.kind === kind).length >= wrong.length;
}

export function themesOf(puzzle: Puzzle): Theme[] {
  const turns = mainTurns(puzzle).map(playedOf);
  const open = turns.filter(({ before }, index) => index === 0 || emptiesOf(before) >= LEAST_OPEN);
  const first = turns.slice(0, 1);
  const isMiddle = puzzle.lead === null;
  const holds: Record<Theme, boolean> = {
    middle: isMiddle,
    ending: !isMiddle,
    corner: open.some(takesCorner),
    defence: first.some((turn) => !takesCorner(turn) && isMostlyFor('corner', turn)),
    sacrifice: first.some(offersCorner),
    xSquare: first.some(isXSquare),
    wedge: open.some(isWedge),
    quiet: isMiddle && first.some(({ before, seat, cell }) => isQuiet(before.board, SIZE, seat, cell)),
    mobility: isMiddle && first.some(leavesFewestMoves),
    pass: open.some(
      ({ before, best, replies }) => replies.length === 0 && follow(before, best).next.turn !== null,
    ),
    parity: first.some((turn) => isMostlyFor('region', turn)),
  };
  return THEMES.filter((theme) => holds[theme]);
}

/** A guess, in points for each thing that makes a puzzle hard for people. Play corrects it. */
const POINTS = {
  base: 600,
  middle: 400,
  emptyCell: 55,
  wrongMove: 20,
  laterDecision: 90,
  misledSearch: 130,
  cornerFirst: -400,
  cornerSpurned: 150,
  looksBad: 200,
};
const SHALLOW_DEPTHS = range(4).map((index) => index + 1);

export function ratingOf(puzzle: Puzzle): number {
  const [first, ...later] = mainTurns(puzzle).map(playedOf);
  if (!first) throw new RangeError('A puzzle has no turn');
  const { before, seat, choices } = first;
  const wrong = choices.filter(({ cost }) => cost > 0).map(moveOf);
  const isMisled = (depth: number): boolean =>
    wrong.includes(analyse(before.board, seat, { depth }).move ?? '');
  const counts: Record<keyof typeof POINTS, number | boolean> = {
    base: 1,
    middle: puzzle.lead === null,
    emptyCell: puzzle.lead === null ? 0 : emptiesOf(before),
    wrongMove: wrong.length,
    laterDecision: later.filter((turn) => turn.choices.some(({ cost }) => cost > 0)).length,
    misledSearch: SHALLOW_DEPTHS.filter(isMisled).length,
    cornerFirst: takesCorner(first),
    cornerSpurned: !takesCorner(first) && CORNERS.some((corner) => before.legal.includes(corner)),
    looksBad: offersCorner(first) || isXSquare(first),
  };
  const names = Object.keys(POINTS) as (keyof typeof POINTS)[];
  return sum(names, (name) => POINTS[name] * Number(counts[name]));
}
