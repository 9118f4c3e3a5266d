import { createHash } from 'node:crypto';
import { range } from '../../lib/games/range';
import type { ListedPuzzle, Puzzle } from '../../lib/games/reversi/puzzles/puzzle';
import type { ReversiState } from '../../lib/games/reversi/rules';
import { canonical } from '../../lib/games/reversi/symmetry';
import { cornersOf } from '../../lib/games/reversi/terrain';
import { seededRandom } from '../seeded-random';
import { ratingOf, themesOf } from './describe';
import { emptiesOf, playGame } from './games';
import { endingAt, middleAt } from './prove';

const SEED = 1;
/** By the number of empty cells. */
const ENDINGS = { least: 4, most: 14, each: 220 };
const MIDDLES = { least: 24, most: 46, count: 700 };

/** It follows from the position alone, so that a site's tries and ratings still fit after the list is made anew. */
function idOf({ board, toMove }: Puzzle): string {
  return createHash('sha256')
    .update(canonical(board, 8) + toMove)
    .digest('hex')
    .slice(0, 8);
}

/** A corner that must be taken at once is rare, and makes the easiest puzzles, so such positions are tried first. */
function openCorners({ legal }: ReversiState): number {
  return cornersOf(8).filter((corner) => legal.includes(corner)).length;
}

function firstPuzzle(states: ReversiState[], prove: (state: ReversiState) => Puzzle | null): Puzzle | null {
  for (const state of states) {
    const puzzle = prove(state);
    if (puzzle) return puzzle;
  }
  return null;
}

/** The list, in order. A game gives one middle game and one ending at most, so that no two puzzles are nearly the same. */
export function* harvest(): Generator<ListedPuzzle, void> {
  const random = seededRandom(SEED);
  const seen = new Set<string>();
  const endingsLeft: number[] = range(ENDINGS.most + 1).map((empties) =>
    empties < ENDINGS.least ? 0 : ENDINGS.each,
  );
  let middlesLeft = MIDDLES.count;
  const wanted = (state: ReversiState): number => endingsLeft[emptiesOf(state)] ?? 0;
  const isWantedMiddle = (state: ReversiState): boolean =>
    middlesLeft > 0 && emptiesOf(state) >= MIDDLES.least && emptiesOf(state) <= MIDDLES.most;

  while (middlesLeft > 0 || endingsLeft.some((left) => left > 0)) {
    const states = playGame(random);
    const endings = states.filter((state) => wanted(state) > 0).sort((a, b) => wanted(b) - wanted(a));
    const middles = states.filter(isWantedMiddle).sort((a, b) => openCorners(b) - openCorners(a));
    for (const puzzle of [firstPuzzle(middles, middleAt), firstPuzzle(endings, endingAt)]) {
      if (!puzzle || seen.has(idOf(puzzle))) continue;
      seen.add(idOf(puzzle));
      if (puzzle.lead === null) middlesLeft--;
      else endingsLeft[emptiesOf(puzzle)] = (endingsLeft[emptiesOf(puzzle)] ?? 0) - 1;
      yield { ...puzzle, id: idOf(puzzle), rating: ratingOf(puzzle), themes: themesOf(puzzle) };
    }
  }
}
