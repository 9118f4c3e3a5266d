import { GAME_NAMES, games } from '../games/registry';
import { settingsSchema, type Settings } from './settings';

/** What a form needs to offer a game, without loading its rules. */
export interface CatalogEntry {
  defaults: Settings;
  canPass: boolean;
}

export const CATALOG: CatalogEntry[] = GAME_NAMES.map((game) => ({
  defaults: settingsSchema.parse({ game }),
  canPass: games[game].passing !== undefined,
}));
