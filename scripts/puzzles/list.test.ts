import { expect, it } from 'vitest';
import { pick } from '../../lib/games/random';
import { range } from '../../lib/games/range';
import { readEntry, writeEntry } from '../../lib/games/reversi/puzzles/entry';
import entries from '../../lib/games/reversi/puzzles/list.json';
import { THEMES } from '../../lib/games/reversi/puzzles/puzzle';
import { seededRandom } from '../seeded-random';
import { emptiesOf } from './games';
import { harvest } from './harvest';
import { faultsOf } from './verify';

const puzzles = entries.map(readEntry);
const endings = puzzles.filter(({ lead }) => lead !== null);
const middles = puzzles.filter(({ lead }) => lead === null);

it('has over 3,000 different puzzles, of every theme, from corners in one move to 14 empty cells', () => {
  expect(new Set(puzzles.map(({ id }) => id)).size).toBe(entries.length);
  expect(entries.length).toBeGreaterThanOrEqual(3000);
  expect(puzzles.map(writeEntry)).toEqual(entries);
  for (const theme of THEMES)
    expect(puzzles.filter(({ themes }) => themes.includes(theme)).length, theme).toBeGreaterThan(50);
  expect(new Set(endings.map(emptiesOf))).toEqual(new Set(range(11).map((index) => index + 4)));
  const cornersInOne = puzzles.filter(
    ({ turns }) => Object.keys(turns).length === 1 && /^[ah][18]/.test(turns['']![0]!.line),
  );
  expect(cornersInOne.length).toBeGreaterThan(100);
});

it('a seeded sample holds against the solver and a deeper search', () => {
  const random = seededRandom(1);
  const sample = [
    ...range(60).map(() => pick(endings, random)),
    ...range(2).map(() => pick(middles, random)),
  ];
  for (const puzzle of sample) expect(faultsOf(puzzle), puzzle.id).toEqual([]);
});

it('the check finds a right move that is refused, a wrong one that is taken, and a false cost', () => {
  const puzzle = endings.find((each) => emptiesOf(each) === 6 && each.turns['']![1]!.cost > 0)!;
  const withCost = (at: number, cost: number) => {
    const choices = puzzle.turns['']!.map((choice, index) => (index === at ? { ...choice, cost } : choice));
    return faultsOf({ ...puzzle, turns: { ...puzzle.turns, '': choices } }).join();
  };
  expect(withCost(0, 2)).toContain('is failed');
  expect(withCost(1, 0)).toContain('is solved');
  expect(withCost(1, 99)).toContain('is said to score');
});

it('the script still makes the start of the list', () => {
  const made = harvest();
  expect(range(6).map(() => writeEntry(made.next().value!))).toEqual(entries.slice(0, 6));
});
