import { cellName } from '../../cell';
import { firstState, movesOf, setupOf, sizeOf, statesOf, type Setup } from '../line';
import { compareLines, type Reason } from '../reason';
import { PASS, type ReversiState } from '../rules';
import type { Choice, Puzzle } from './puzzle';

export const STATUSES = ['going', 'solved', 'failed'] as const;

/** Why a move fails. */
export interface Refutation {
  cost: number;
  /** The solver's final lead after it, where that is proved. */
  lead: number | null;
  reason: Reason | null;
}

export interface Verdict {
  status: (typeof STATUSES)[number];
  /** What the other side plays before the solver's next turn. */
  reply: string[];
  /** Once the try is over: the best play for both sides after the solver's last move, `reply` included. */
  line?: string[];
  refutation?: Refutation;
}

/** A move that cannot be judged. They count from 1. */
export interface Misplay {
  status: 'illegal' | 'surplus';
  number: number;
  move: string;
}

export function startOf({ board, toMove }: Setup): ReversiState {
  const size = sizeOf(board);
  if (!size) throw new RangeError(`No board has ${board.length} cells`);
  return firstState({ size, start: { board, toMove } });
}

export function legalMoves({ legal, size }: ReversiState): string[] {
  return legal.map((cell) => cellName(cell, size));
}

/** A line as the engine gives it, in the form that a `Choice` keeps. */
export function joinLine(line: readonly string[]): string {
  return line.filter((move) => move !== PASS).join('');
}

export function moveOf({ line }: Choice): string {
  return movesOf(line)[0] ?? '';
}

/** Follows a choice's line until the same side is to move again, or the line ends. */
export function follow(before: ReversiState, { line }: Choice): { reply: string[]; next: ReversiState } {
  const states = statesOf({ size: before.size, start: setupOf(before), moves: line });
  const again = states.findIndex(({ turn }, ply) => ply > 0 && turn === before.turn);
  const end = again === -1 ? states.length - 1 : again;
  return { reply: movesOf(line).slice(1, end), next: states[end] ?? before };
}

export function reasonAgainst(before: ReversiState, wrong: Choice, best: Choice): Reason | null {
  return compareLines(before, [movesOf(wrong.line), movesOf(best.line)], wrong.cost);
}

/** Takes the solver's own moves from the start. The first wrong one decides, whatever follows it. */
export function judgeMoves(puzzle: Puzzle, moves: readonly string[]): Verdict | Misplay {
  let state = startOf(puzzle);
  let path = '';
  let verdict: Verdict = { status: 'going', reply: [] };
  for (const [index, move] of moves.entries()) {
    const choices = puzzle.turns[path];
    if (!choices) return { status: 'surplus', number: index + 1, move };
    const choice = choices.find((each) => moveOf(each) === move);
    if (!choice) return { status: 'illegal', number: index + 1, move };

    const { reply, next } = follow(state, choice);
    const line = movesOf(choice.line).slice(1);
    const { cost } = choice;
    if (cost > 0) {
      const lead = puzzle.lead === null ? null : puzzle.lead - cost;
      const reason = reasonAgainst(state, choice, choices[0] ?? choice);
      return { status: 'failed', reply, line, refutation: { cost, lead, reason } };
    }
    [state, path] = [next, path + move];
    verdict = path in puzzle.turns ? { status: 'going', reply } : { status: 'solved', reply, line };
  }
  return verdict;
}

export interface Turn {
  before: ReversiState;
  choices: Choice[];
  best: Choice;
}

/** The solver's turns when they always play the first of the right moves. */
export function mainTurns(puzzle: Puzzle, before = startOf(puzzle), path = ''): Turn[] {
  const choices = puzzle.turns[path] ?? [];
  const [best] = choices;
  if (!best) return [];
  return [{ before, choices, best }, ...mainTurns(puzzle, follow(before, best).next, path + moveOf(best))];
}

/** Both sides' moves up to the solver's last, and the best play after that. */
export function solutionOf(puzzle: Puzzle): { solution: string[]; line: string[] } {
  const turns = mainTurns(puzzle);
  const solution = turns.flatMap(({ before, best }, index) =>
    index === turns.length - 1 ? [moveOf(best)] : [moveOf(best), ...follow(before, best).reply],
  );
  return { solution, line: movesOf(turns.at(-1)?.best.line ?? '').slice(1) };
}
