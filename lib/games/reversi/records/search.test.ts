import { expect, it } from 'vitest';
import type { Imported } from './record';
import { listGames, searchGames } from './search';

const game = (moves: string, black: string, Event: string): Imported => ({
  size: 8,
  moves,
  names: [black, 'Bob'],
  tags: { Event },
  discs: [0, 0],
  finished: false,
});
const all = listGames(
  [game('f5d6c3', 'Zoë', 'Cup'), game('f5f6', 'Ann', 'Cup'), game('d3c5', 'Ann', 'League')],
  [{ game: 2 }, { game: 3 }],
);

it.each([
  ['', [1, 4, 5]],
  ['ZOE', [1]],
  [' cup  ann ', [4]],
  ['F5 d6', [1]],
  ['5', [5]],
  ['c3', []],
])('%j finds the games %j, numbered as in their file', (query, numbers) => {
  expect(searchGames(all, query).map(({ number }) => number)).toEqual(numbers);
});
