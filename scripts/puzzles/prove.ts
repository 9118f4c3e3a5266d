/** Finds out whether a position is a puzzle. Every search is limited by depth, so any machine gives the same answer. */
import { analyse, type ScoredMove } from '../../lib/games/reversi/ai/analyse';
import { setupOf } from '../../lib/games/reversi/line';
import { follow, joinLine, moveOf } from '../../lib/games/reversi/puzzles/judge';
import type { Choice, Puzzle } from '../../lib/games/reversi/puzzles/puzzle';
import { lastMove, type ReversiState } from '../../lib/games/reversi/rules';

/** In an ending, every wrong first move changes the result, and costs at least this much. */
export const LEAST_PROVED_COST = 4;
const MOST_RIGHT_MOVES = 2;
const LEAST_WRONG_MOVES = 2;
const MOST_TURNS = 4;

/** Each search sees only what the cheaper ones let through. The last gives the puzzle its lines and costs. */
const SIEVES = [
  { depth: 2, margin: 4 },
  { depth: 4, margin: 7 },
  { depth: 6, margin: 9 },
  { depth: 9, margin: 10 },
  { depth: 12, margin: 10 },
];
/** A move matters little if it loses anyway, or if the next best wins easily too. */
const STAKES = { leastBest: 0, mostSecond: 16 };
/** The coach's reasons look no further than this, and the end of a search's line is its least certain part. */
const LONGEST_ESTIMATED_LINE = 8;

function scoreMoves({ board, turn }: ReversiState, depth?: number): ScoredMove[] {
  return analyse(board, turn ?? 0, { depth, everyMove: true }).moves;
}

function choicesOf(moves: ScoredMove[]): Choice[] {
  const top = moves[0]?.score ?? 0;
  return moves.map(({ score, line }) => ({ line: joinLine(line), cost: Math.round(top - score) }));
}

/** Null if it would not be fair to ask for the best move. Nobody should fail for a win by fewer discs. */
function examineEnding(state: ReversiState): ScoredMove[] | null {
  const moves = scoreMoves(state);
  const top = moves[0]?.score ?? 0;
  return moves.every(({ score }) => score === top || Math.sign(score) < Math.sign(top)) ? moves : null;
}

/** Null unless every search finds the same move far better than all others. */
function examineMiddle(state: ReversiState): ScoredMove[] | null {
  let moves: ScoredMove[] = [];
  for (const { depth, margin } of SIEVES) {
    const agreed = moves[0]?.move;
    moves = scoreMoves(state, depth);
    const [first, second] = moves;
    if (!first || !second || first.score - second.score < margin) return null;
    if (first.move !== (agreed ?? first.move)) return null;
    if (first.score < STAKES.leastBest || second.score > STAKES.mostSecond) return null;
  }
  return moves.map((each) => ({ ...each, line: each.line.slice(0, LONGEST_ESTIMATED_LINE) }));
}

/** An ending's turn and those after it, for as long as they are fair. Turns with nothing to get wrong count only if they lead somewhere. */
function turnsFrom(state: ReversiState, moves: ScoredMove[], left: number, path = ''): [string, Choice[]][] {
  const choices = choicesOf(moves);
  const rights = choices
    .filter(({ cost }) => cost === 0)
    .map((choice) => ({ choice, ...follow(state, choice) }));
  const later = rights.flatMap(({ choice, next }) => {
    const found = left > 1 && next.turn === state.turn ? examineEnding(next) : null;
    return found ? turnsFrom(next, found, left - 1, path + moveOf(choice)) : [];
  });
  const endsGame = rights.every(({ next }) => next.turn === null);
  return rights.length < choices.length || later.length > 0 || endsGame ? [[path, choices], ...later] : [];
}

function positionOf(state: ReversiState): Pick<Puzzle, 'board' | 'toMove' | 'last'> {
  return { ...setupOf(state), last: lastMove(state.moves)?.cell ?? null };
}

export function endingAt(state: ReversiState): Puzzle | null {
  const moves = state.legal.length > LEAST_WRONG_MOVES ? examineEnding(state) : null;
  const lead = moves?.[0]?.score;
  if (!moves || lead === undefined || lead < 0) return null;
  const wrong = moves.filter(({ score }) => score < lead);
  if (wrong.length < LEAST_WRONG_MOVES || moves.length - wrong.length > MOST_RIGHT_MOVES) return null;
  if (wrong.some(({ score }) => lead - score < LEAST_PROVED_COST)) return null;
  const turns = Object.fromEntries(turnsFrom(state, moves, MOST_TURNS));
  return { ...positionOf(state), goal: lead > 0 ? 'win' : 'draw', lead, turns };
}

/** It asks for one move, because a search's reply is too uncertain to build another turn on. */
export function middleAt(state: ReversiState): Puzzle | null {
  const moves = state.legal.length > LEAST_WRONG_MOVES ? examineMiddle(state) : null;
  if (!moves) return null;

  return { ...positionOf(state), goal: 'best', lead: null, turns: { '': choicesOf(moves) } };
}
