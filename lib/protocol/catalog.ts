import { GAME_NAMES, games, type GameName } from '../games/registry';

/** What a form needs to offer a game, without loading its rules. */
export interface CatalogEntry {
  game: GameName;
  defaults: object;
  canPass: boolean;
}

export const CATALOG: CatalogEntry[] = GAME_NAMES.map((game) => ({
  game,
  defaults: games[game].options.parse({}),
  canPass: games[game].passing !== undefined,
}));
