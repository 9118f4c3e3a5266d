import type { Imported } from './record';

export interface ListedGame {
  /** Its place in the file, from 1. */
  number: number;
  game: Imported;
  /** Its names and tags, folded. */
  words: string;
}

/** Letter case and accents do not count. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

export function listGames(games: readonly Imported[], skipped: readonly { game: number }[]): ListedGame[] {
  const missing = new Set(skipped.map(({ game }) => game));
  let number = 0;
  return games.map((game) => {
    do number++;
    while (missing.has(number));
    const { names = [], tags, discs } = game;
    return { number, game, words: fold([...names, ...Object.values(tags ?? {}), discs.join('-')].join(' ')) };
  });
}

/** A game is found if each word is in its names or tags, is its number, or is how its moves begin. */
export function searchGames(all: readonly ListedGame[], query: string): readonly ListedGame[] {
  const asked = fold(query).replace(/(?<=[a-l]\d\d?) (?=[a-l]\d)/g, '');
  const terms = asked.match(/\S+/g) ?? [];
  return all.filter(({ number, game, words }) =>
    terms.every((term) => words.includes(term) || game.moves.startsWith(term) || term === String(number)),
  );
}
