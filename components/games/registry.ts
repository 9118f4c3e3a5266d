import type { GameName } from '@/lib/games/registry';
import type { AnyGameUi } from './game-ui';
import { reversi } from './reversi/ui';

export const gameUis: Record<GameName, AnyGameUi> = { reversi };
