import { battleship } from './battleship/game';
import type { AnyGame } from './game';
import { reversi } from './reversi/game';
import { rps } from './rps/game';

const registry = { reversi, battleship, rps };

export type GameName = keyof typeof registry;

export const games: Record<GameName, AnyGame> = registry;

export const GAME_NAMES = Object.keys(registry) as [GameName, ...GameName[]];
