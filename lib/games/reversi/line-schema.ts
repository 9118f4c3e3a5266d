import { z } from 'zod';
import { fault } from '../fault';
import { movesOf, runTogether, statesOf, type Line } from './line';
import type { ReversiState } from './rules';

/** Room for every cell of the largest board, each after a lost turn and with a separator. */
const MOST_CHARACTERS = 1000;

/** Text that should be moves, in any letter case and with any spaces or commas. */
export const typedMovesSchema = z.string().max(MOST_CHARACTERS, { abort: true }).overwrite(runTogether);

/** The state after a line. If one of its moves is not legal there is none, and `field` gets an issue that names it. */
export function checkLine(line: Line, context: z.RefinementCtx, field: string): ReversiState | undefined {
  const states = statesOf(line);
  const move = movesOf(line.moves)[states.length - 1];
  if (move === undefined) return states.at(-1);
  const params = { number: states.length, move };
  context.addIssue({ code: 'custom', path: [field], message: fault('illegalMove'), params });
  return undefined;
}
