import { expect, it } from 'vitest';
import { cellsOf, THROWN_AWAY, WIPE_OUT } from '../../../e2e/support/transcripts';
import { range } from '../range';
import { compare, figuresOf } from './fair-play';
import { statesOf } from './line';

const line = { size: 8, moves: THROWN_AWAY } as const;
const moves = cellsOf(THROWN_AWAY);
const blackChoices = statesOf(line).flatMap(({ turn, legal }, index) =>
  turn === 0 && legal.length > 1 ? index : [],
);

/** A level game in which the engine would have played each move, but for those at `others`. */
const verdicts = (others: number[], exact: boolean) =>
  [...moves, undefined].map((move, index) => ({
    score: 0,
    exact,
    line: move ? [others.includes(index) ? 'other' : move] : [],
  }));

it('counts a move as the engine’s if it is its first choice, or provably as good', () => {
  const others = blackChoices.slice(0, 7);
  expect(figuresOf(line, verdicts(others, false), 0)).toMatchObject({
    accuracy: 100,
    agreement: Math.round((100 * (blackChoices.length - 7)) / blackChoices.length),
  });
  expect(figuresOf(line, verdicts(others, false), 1)?.agreement).toBe(100);
  expect(figuresOf(line, verdicts(others, true), 0)?.agreement).toBe(100);
});

it('takes times from the seat’s own choices, and gives nothing for a short game', () => {
  const timed = (msOf: (place: number) => number) => {
    const spentMs = moves.map((_, index) =>
      blackChoices.includes(index) ? msOf(blackChoices.indexOf(index)) : 1,
    );
    return figuresOf({ ...line, spentMs }, verdicts([], false), 0);
  };
  expect(timed(() => 3000)).toMatchObject({ medianMs: 3000, spread: 0 });
  expect(timed((place) => [1000, 2000, 9000][place % 3]!)).toMatchObject({ medianMs: 2000, spread: 50 });
  expect(figuresOf({ size: 8, moves: WIPE_OUT }, verdicts([], false).slice(0, 10), 0)).toBeNull();
});

it('counts the games above nine in ten of the peers’, once there are ten of those', () => {
  const game = (accuracy: number) => ({ accuracy, agreement: 50, medianMs: 1000, spread: 40 });
  const [own, peers] = [[78, 79, 98].map(game), range(10).map((index) => game(70 + index))];
  expect(compare(own, peers)).toMatchObject({
    own: { games: 3, means: { accuracy: 85 } },
    peers: { means: { accuracy: 74.5 } },
    outstanding: 2,
  });
  expect(compare([], peers.slice(1))).toMatchObject({ own: null, outstanding: null });
});
