/**
 * Checks a puzzle as a solver would meet it: every legal move at every turn goes to the judge, and its verdict is held
 * against the engine. In an ending, each position is solved by itself. In a middle game, the search is deeper than the
 * one that made the puzzle, and ends on the other side's move.
 */
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { setupOf, statesOf } from '../../lib/games/reversi/line';
import { judgeMoves, legalMoves, startOf } from '../../lib/games/reversi/puzzles/judge';
import type { Puzzle } from '../../lib/games/reversi/puzzles/puzzle';
import type { ReversiState } from '../../lib/games/reversi/rules';
import type { Seat } from '../../lib/games/seat';

export const CHECK_DEPTH = 13;
/** A deeper search moves scores, so this is less than the margin that a puzzle is made with. It is what the coach calls a mistake. */
const LEAST_MARGIN = 6;

/** Null if a move is not legal. */
function after(state: ReversiState, moves: readonly string[]): ReversiState | null {
  return statesOf({ size: state.size, start: setupOf(state), moves: moves.join('') })[moves.length] ?? null;
}

function provedLead(state: ReversiState | null, seat: Seat): number {
  if (!state) return NaN;
  const { score } = analyse(state.board, state.turn ?? seat);
  return (state.turn ?? seat) === seat ? score : 0 - score;
}

function scoresAt(puzzle: Puzzle, state: ReversiState, seat: Seat): Map<string, number> {
  if (puzzle.lead !== null)
    return new Map(legalMoves(state).map((move) => [move, provedLead(after(state, [move]), seat)]));
  const { moves } = analyse(state.board, seat, { depth: CHECK_DEPTH, everyMove: true });
  return new Map(moves.map(({ move, score }) => [move, score]));
}

function* faultsAt(
  puzzle: Puzzle,
  state: ReversiState,
  seat: Seat,
  own: readonly string[],
): Generator<string> {
  const scores = scoresAt(puzzle, state, seat);
  const top = Math.max(...scores.values());
  const isProved = puzzle.lead !== null;
  if (isProved && top !== puzzle.lead) yield `the best score after "${own.join(' ')}" is ${top}`;

  for (const [move, score] of scores) {
    const moves = [...own, move];
    const fault = (text: string): string => `${moves.join(' ')} ${text}`;
    const verdict = judgeMoves(puzzle, moves);
    if (!('reply' in verdict)) {
      yield fault('is not judged');
      continue;
    }
    const { status, reply, line = reply, refutation } = verdict;
    const end = after(state, [move, ...line]);
    if ((status === 'failed') === (score === top))
      yield fault(`is ${status}, and scores ${score} against ${top}`);
    if (!end) yield fault('has a line that is not legal');
    if (isProved && provedLead(end, seat) !== score) yield fault('has a line that is not the best play');
    if (isProved && refutation && refutation.lead !== score)
      yield fault(`is said to score ${refutation.lead}`);
    const isClearlyWorse = isProved ? Math.sign(score) < Math.sign(top) : top - score >= LEAST_MARGIN;
    if (refutation && !isClearlyWorse) yield fault(`is not clearly worse, with ${score} against ${top}`);
    if (status !== 'going') continue;
    if (end?.turn === seat) yield* faultsAt(puzzle, end, seat, moves);
    else yield fault('goes on with no turn for the solver');
  }
}

/** Empty for a sound puzzle. */
export function faultsOf(puzzle: Puzzle): string[] {
  const start = startOf(puzzle);
  const goal = puzzle.lead === null ? 'best' : ['lose', 'draw', 'win'][Math.sign(puzzle.lead) + 1];
  return [
    ...(puzzle.goal === goal ? [] : [`its goal should be to ${goal}`]),
    ...faultsAt(puzzle, start, start.turn ?? 0, []),
  ];
}
