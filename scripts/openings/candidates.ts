import { cellName } from '../../lib/games/cell';
import { pick, type Random } from '../../lib/games/random';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import type { Board } from '../../lib/games/reversi/board';
import { stateAfter } from '../../lib/games/reversi/line';
import { start } from '../../lib/games/reversi/rules';
import { canonical } from '../../lib/games/reversi/symmetry';

const LENGTH = 8;
/** The four first moves are images of each other, and this is the one that books print. */
const FIRST_MOVE = 'f5';

/**
 * Each search sees only what the cheaper ones before it let through. The last two end on a move of either side, and are
 * stricter than the two discs that the list promises, because a still deeper search moves a score a little.
 */
const SIEVES = [
  { depth: 4, most: 2.5 },
  { depth: 8, most: 1 },
  { depth: 13, most: 1.5 },
  { depth: 14, most: 1.5 },
];

export interface Candidate {
  moves: string;
  /** With Black to move. */
  board: Board;
}

/** Null if a side had to pass. */
function randomLine(random: Random): Candidate | null {
  let state = start(8);
  let moves = '';
  for (let ply = 0; ply < LENGTH; ply++) {
    const move = ply === 0 ? FIRST_MOVE : cellName(pick(state.legal, random), 8);
    const next = stateAfter(state, move);
    if (next?.turn !== (ply + 1) % 2) return null;
    state = next;
    moves += move;
  }
  return { moves, board: state.board };
}

/** Lines of random moves, no two of which end in the same position in any orientation. */
export function* candidates(random: Random): Generator<Candidate, never> {
  const seen = new Set<Board>();
  for (;;) {
    const line = randomLine(random);
    if (!line) continue;
    const position = canonical(line.board, 8);
    if (seen.has(position)) continue;
    seen.add(position);
    yield line;
  }
}

export function blackLead(board: Board, depth: number): number {
  return analyse(board, 0, { depth }).score;
}

export function isBalanced({ board }: Candidate): boolean {
  return SIEVES.every(({ depth, most }) => Math.abs(blackLead(board, depth)) <= most);
}
