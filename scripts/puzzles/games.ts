import { best, pick, type Random } from '../../lib/games/random';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { countEmpty, type Board } from '../../lib/games/reversi/board';
import { stateAfter } from '../../lib/games/reversi/line';
import { legalMoves } from '../../lib/games/reversi/puzzles/judge';
import { start, type ReversiState } from '../../lib/games/reversi/rules';

const RANDOM_MOVES = 6;
const DEPTH = 2;
/** By how many discs a side may misjudge a move. The leader errs more, which keeps a game close and full of chances. */
const BLUR = { behind: 2, ahead: 8, perDiscAhead: 1.5 };

function chooseMove(state: ReversiState, ply: number, random: Random): string {
  if (ply < RANDOM_MOVES) return pick(legalMoves(state), random);
  const { score: lead, moves } = analyse(state.board, state.turn ?? 0, { depth: DEPTH, everyMove: true });
  const blur = lead > 0 ? BLUR.ahead + BLUR.perDiscAhead * lead : BLUR.behind;
  return best(moves, ({ score }) => score + blur * random(), random).move;
}

export function emptiesOf({ board }: { board: Board }): number {
  return countEmpty(board);
}

/** Every position with a move to make in one game of the engine against itself. */
export function playGame(random: Random): ReversiState[] {
  const states: ReversiState[] = [];
  let state: ReversiState | null = start(8);
  while (state && state.turn !== null) {
    states.push(state);
    state = stateAfter(state, chooseMove(state, states.length - 1, random));
  }
  return states;
}
