import type { GameName } from './registry';
import balanced from './reversi/openings/balanced.json';

/** What a random opening is drawn from. Kept separate from the games' registry, so that no browser is sent it. */
export const openingLists: Partial<Record<GameName, readonly string[]>> = { reversi: balanced };
