import type { Opponent } from './ai';
import { chooseAction, fleetLearning } from './battleship/ai/levels';
import type { GameName } from './registry';
import { chooseMove } from './reversi/ai/levels';
import { chooseHand, handLearning } from './rps/ai/levels';

/** Apart from the rules, so that engines and their tables load in the worker threads alone. */
export const opponents: Record<GameName, Opponent> = {
  reversi: { act: chooseMove },
  battleship: { act: chooseAction, learning: fleetLearning },
  rps: { act: chooseHand, learning: handLearning },
};
