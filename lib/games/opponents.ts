import type { AiMeans, AiTurn } from './ai';
import { chooseAction } from './battleship/ai';
import type { GameName } from './registry';
import { chooseMove } from './reversi/ai/levels';
import { chooseHand } from './rps/ai';

interface Opponent {
  /** Level 1 plays any legal action at random, which also drives tests and benchmarks. */
  act(turn: AiTurn<object, object>, means: AiMeans): object;
}

/** Apart from the rules, so that engines and their tables load in the worker threads alone. */
export const opponents: Record<GameName, Opponent> = {
  reversi: { act: chooseMove },
  battleship: { act: chooseAction },
  rps: { act: chooseHand },
};
