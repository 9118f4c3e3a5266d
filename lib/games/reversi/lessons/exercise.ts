import type { Seat } from '../../seat';
import { DISCS, type Board } from '../board';
import { firstState } from '../line';
import type { ReversiState } from '../rules';

/** The learner always has Black, and is to move. */
export const LEARNER: Seat = 0;

/** What an exercise asks for. Its words are under `lessons.asks` in the messages, and its judge is in `judge.ts`. */
export type Task =
  | 'flip'
  | 'most'
  | 'lines'
  | 'pass'
  | 'corner'
  | 'safe'
  | 'anchor'
  | 'force'
  | 'squeeze'
  | 'quiet'
  | 'frontier'
  | 'edge'
  | 'wedge'
  | 'parity'
  | 'win';

export interface Exercise {
  /** Progress is stored under this. What the exercise teaches is under `lessons.ideas` in the messages. */
  id: string;
  task: Task;
  board: Board;
  /** In an ending: the best play to the end of the game, for each legal move and starting with it. */
  endings?: readonly string[];
}

export function stateOf({ board }: Exercise): ReversiState {
  return firstState({ size: 8, start: { board, toMove: DISCS[LEARNER] } });
}
