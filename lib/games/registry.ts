import type { AnyGame } from './game';
import { reversi } from './reversi/game';

const registry = { reversi };

export type GameName = keyof typeof registry;

export const games: Record<GameName, AnyGame> = registry;

export const GAME_NAMES = Object.keys(registry) as [GameName, ...GameName[]];
