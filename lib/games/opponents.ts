import type { Opponent } from './ai';
import { chooseAction, fleetLearning } from './battleship/ai/levels';
import type { GameName } from './registry';
import { chooseMove } from './reversi/ai/levels';
import { chooseHand, handLearning } from './rps/ai/levels';

/** Kept separate from the games' registry, so that only the worker threads load the engines and their tables. */
export const opponents: Record<GameName, Opponent> = {
  reversi: { act: chooseMove },
  battleship: { act: chooseAction, learning: fleetLearning },
  rps: { act: chooseHand, learning: handLearning },
};
