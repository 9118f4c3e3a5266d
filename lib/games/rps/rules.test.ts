import { expect, it } from 'vitest';
import { rps } from './game';
import { HANDS, MOST_ROUNDS, throwHand } from './rules';

const hand = (letter: string) => HANDS.find((each) => each.startsWith(letter))!;

/** Rounds are written as two letters, seat 0's first. */
function after(options: object, rounds: string) {
  return rounds
    .trim()
    .split(' ')
    .reduce(
      (state, [a, b]) => throwHand(throwHand(state, 1, hand(b!)), 0, hand(a!)),
      rps.start(rps.options.parse(options)),
    );
}

it.each([
  [{}, 'rs rr pp', [1, 0], null],
  [{}, 'rs rr sr pr', [2, 1], { winner: 0 }],
  [{ bestOf: 5 }, 'rp ps sr', [0, 3], { winner: 1 }],
  [{ rounds: 3 }, 'sp sp', [2, 0], null],
  [{ rounds: 3 }, 'sp ps ss', [1, 1], { winner: null }],
])('with %j, %s scores %j', (options, rounds, score, outcome) => {
  const state = after(options, rounds);
  expect([state.score, rps.outcome(state)]).toEqual([score, outcome]);
});

it('shows a throw to its thrower alone, even if the game is then stopped', () => {
  const state = rps.stop(throwHand(after({}, 'rs'), 0, 'paper'));
  const turn = { seat: 0, n: 1, action: { type: 'throw', hand: 'paper' } } as const;
  expect(rps.view(state, 0).hand).toBe('paper');
  for (const viewer of [1, 'spectator'] as const) {
    expect(rps.view(state, viewer)).toEqual({
      played: 1,
      isOver: true,
      score: [1, 0],
      thrown: [true, false],
      hand: null,
      recent: [['rock', 'scissors']],
    });
    expect(rps.viewAction(state, turn, viewer)).toEqual({ type: 'throw' });
  }
});

it('holds no more in round 999 than in round 100', () => {
  const size = (rounds: number) => JSON.stringify(after({ rounds: 1000 }, 'rs '.repeat(rounds))).length;
  expect(size(999)).toBe(size(100));
});

it('ends between two programs that always tie', () => {
  expect(rps.outcome(after({ bestOf: 1 }, 'rr '.repeat(MOST_ROUNDS)))).toEqual({ winner: null });
});
