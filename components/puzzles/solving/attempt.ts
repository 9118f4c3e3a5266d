/** What the page knows of a try at a puzzle. The server judges: this only keeps what it has said. */
import type { SolutionReply, VerdictReply } from '@/lib/protocol/games/puzzles';

export type Phase =
  | { name: 'asking' | 'checking' | 'solved' }
  /** The solution is the first `length` of the moves. */
  | { name: 'shown'; length: number }
  | { name: 'failed'; refutation: VerdictReply['refutation'] };

export interface Attempt {
  phase: Phase;
  /** Both sides' moves from the puzzle's start. Once a try is over, the best play after it is here too. */
  moves: readonly string[];
  /** The solver's right moves so far. */
  own: readonly string[];
  /** The number of the solver's latest move in `moves`, from 1. */
  judged: number;
  /** How many of `moves` are on the board, and how many will be once the board has caught up. */
  ply: number;
  until: number;
  /** The wrong moves at the solver's present turn. */
  misses: readonly string[];
}

export const UNTRIED: Attempt = {
  phase: { name: 'asking' },
  moves: [],
  own: [],
  judged: 0,
  ply: 0,
  until: 0,
  misses: [],
};

export function isOver({ phase }: Attempt): boolean {
  return phase.name !== 'asking' && phase.name !== 'checking';
}

export function steppedTo(attempt: Attempt, ply: number): Attempt {
  return { ...attempt, ply, until: ply };
}

/** The move shows at once, before the server has answered. */
export function played(attempt: Attempt, move: string): Attempt {
  const moves = [...attempt.moves, move];
  return steppedTo({ ...attempt, phase: { name: 'checking' }, moves, judged: moves.length }, moves.length);
}

export function judged(attempt: Attempt, { status, reply, line = reply, refutation }: VerdictReply): Attempt {
  const move = attempt.moves.slice(-1);
  const next = { ...attempt, moves: [...attempt.moves, ...line], until: attempt.judged + reply.length };
  switch (status) {
    case 'going':
      return { ...next, phase: { name: 'asking' }, own: [...attempt.own, ...move], misses: [] };
    case 'solved':
      // A reply that ends the line is played, so that an ending shows its count.
      return {
        ...next,
        phase: { name: 'solved' },
        until: line.length === reply.length ? next.until : attempt.judged,
      };
    case 'failed': {
      // Where the move loses a corner, the board goes on until that falls.
      const falls =
        refutation?.reason?.kind === 'corner' ? next.moves.indexOf(refutation.reason.cell) + 1 : 0;
      const misses = [...attempt.misses, ...move];
      return { ...next, phase: { name: 'failed', refutation }, until: Math.max(next.until, falls), misses };
    }
  }
}

/** Back to the position before the wrong move. */
export function retried(attempt: Attempt): Attempt {
  const moves = attempt.moves.slice(0, attempt.judged - 1);
  return steppedTo({ ...attempt, phase: { name: 'asking' }, moves, judged: 0 }, moves.length);
}

/** The board plays the solution, from as far as the solver had followed it. */
export function revealed(attempt: Attempt, { solution, line }: SolutionReply): Attempt {
  const parting = solution.findIndex((move, index) => index >= attempt.ply || move !== attempt.moves[index]);
  const ply = parting === -1 ? 0 : parting;
  const { length } = solution;
  return { ...UNTRIED, phase: { name: 'shown', length }, moves: [...solution, ...line], ply, until: length };
}
