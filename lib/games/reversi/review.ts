/** Turns the engine's score of each position into a judgement of each move. */
import { ahead, bySeat, opponent, type Pair, type Seat } from '../seat';
import { sum } from '../sum';
import type { Analysis } from './ai/analyse';
import type { Size } from './board';
import { movesOf, SKIP, statesOf, type Line } from './line';

export const GRADES = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** On 8×8. A larger board has more discs at stake, so all of these grow with its width. */
const LEAST_COST: Record<Grade, number> = { inaccuracy: 3, mistake: 6, blunder: 12 };
const HALF_ACCURACY_COST = 4;
const CLEAR_LEAD = 24;

/** Estimates this close do not tell two moves apart. */
const NEAR_ENOUGH = 1.5;

export type PositionScore = {
  /** Black's final lead with best play, with empty cells going to the winner. */
  score: number;
  exact: boolean;
  /** The best play from here, with forced passes left out. Empty once the game is over. */
  line: string[];
};

export interface Mistake {
  /** Counts the moves from 1, and so is also the index of the position after it. */
  ply: number;
  seat: Seat;
  move: string;
  better: string;
  /** In discs of final lead. */
  cost: number;
  exact: boolean;
  grade: Grade;
}

export interface Review {
  done: boolean;
  /** How many positions the game has: one more than its moves. */
  total: number;
  /** For the positions so far, in the order of play. All else follows from these. */
  positions: PositionScore[];
  mistakes: Mistake[];
  /** From 0 to 100. Null for a seat that has had no choice to make. */
  accuracy: Pair<number | null>;
  /** The `ply` of the mistake that did most to decide the game, once the review is done. */
  turningPoint: number | null;
}

/** A lead as a share of certain victory, from -1 to 1: the first few discs matter most. */
export function advantage(score: number, size: Size): number {
  return Math.tanh((score * 8) / size / CLEAR_LEAD);
}

export function scoreFor(seat: Seat, blackScore: number): number {
  return seat === 0 ? blackScore : 0 - blackScore;
}

interface Choice extends Omit<Mistake, 'grade'> {
  /** The mover's score. */
  before: number;
  after: number;
}

/** The moves that a player chose, with another to play. */
export function choicesOf(line: Line, positions: readonly PositionScore[]): Choice[] {
  const states = statesOf(line);
  return movesOf(line.moves).flatMap((move, index) => {
    const [state, from, to] = [states[index], positions[index], positions[index + 1]];
    const better = from?.line[0];
    if (!state || !from || !to || !better || state.turn === null) return [];
    if (index < (line.openingMoves ?? 0) || move === SKIP || state.legal.length === 1) return [];
    const seat = state.turn;
    const [before, after] = [scoreFor(seat, from.score), scoreFor(seat, to.score)];
    // Two estimates differ a little even after the best move, and that is nobody's fault.
    const cost = move === better ? 0 : Math.max(0, Math.round(before - after));
    return [{ ply: index + 1, seat, move, better, cost, exact: from.exact && to.exact, before, after }];
  });
}

export function leastCost(grade: Grade, size: Size): number {
  return (LEAST_COST[grade] * size) / 8;
}

function gradeOf({ cost, exact, before, after }: Choice, size: Size): Grade | undefined {
  const grade = GRADES.findLast((each) => cost >= leastCost(each, size));
  const changesResult = exact && Math.sign(after) < Math.sign(before);
  return changesResult && grade !== 'blunder' ? 'mistake' : grade;
}

export function accuracyOf(choices: readonly Choice[], size: Size): number | null {
  const total = sum(choices, ({ cost }) => 0.5 ** ((cost * 8) / size / HALF_ACCURACY_COST));
  return choices.length === 0 ? null : Math.round((100 * total) / choices.length);
}

/** The last mistake or blunder with which the loser fell behind, or else the one that gave away most of their chances. */
function turningPointOf(
  mistakes: readonly (Choice & Mistake)[],
  lastScore: number,
  size: Size,
): number | null {
  const winner = ahead([lastScore, 0]);
  const suspects = mistakes.filter(({ seat }) => winner === null || seat === opponent(winner));
  const damage = ({ before, after }: Choice): number => advantage(before, size) - advantage(after, size);
  const decisive = suspects.findLast(
    ({ grade, before, after }) =>
      grade !== 'inaccuracy' && (winner === null ? before > 0 && after <= 0 : before >= 0 && after < 0),
  );
  return (decisive ?? [...suspects].sort((a, b) => damage(b) - damage(a))[0])?.ply ?? null;
}

export function judge(line: Line, positions: PositionScore[]): Review {
  const { size } = line;
  const total = movesOf(line.moves).length + 1;
  const done = positions.length === total;
  const choices = choicesOf(line, positions);
  const graded = choices.flatMap((choice) => {
    const grade = gradeOf(choice, size);
    return grade ? [{ ...choice, grade }] : [];
  });
  return {
    done,
    total,
    positions,
    mistakes: graded.map(({ ply, seat, move, better, cost, exact, grade }) => ({
      ply,
      seat,
      move,
      better,
      cost,
      exact,
      grade,
    })),
    accuracy: bySeat((seat) =>
      accuracyOf(
        choices.filter((choice) => choice.seat === seat),
        size,
      ),
    ),
    turningPoint: done ? turningPointOf(graded, positions.at(-1)?.score ?? 0, size) : null,
  };
}

/** What a second try at a mistake costs against the better move, and its line. A move about as good costs 0. */
export function weighTry(
  { better }: Pick<Mistake, 'better'>,
  move: string,
  { moves, exact }: Pick<Analysis, 'moves' | 'exact'>,
): { cost: number; line: string[] } {
  const [aim, tried] = [better, move].map((cell) => moves.find((each) => each.move === cell));
  if (!aim || !tried) throw new RangeError(`The engine did not score both ${better} and ${move}`);
  const cost = aim.score - tried.score;
  return { cost: cost > (exact ? 0 : NEAR_ENOUGH) ? Math.round(cost) : 0, line: tried.line };
}
