import type { GameName } from '@/lib/games/registry';
import { battleship } from './battleship/ui';
import type { AnyGameUi } from '../game-kit/game-ui';
import { reversi } from './reversi/ui';
import { rps } from './rps/ui';

export const gameUis: Record<GameName, AnyGameUi> = { reversi, battleship, rps };
