import { describe, expect, it } from 'vitest';
import { BLACK_MUST_PASS, cellsOf, place, WIPE_OUT } from '../../e2e/support/transcripts';
import { games } from '../games/registry';
import { advance } from './advance';
import { deadline, nextCheck, overdueStep, stepAt } from './clock';
import { stepEvents, type MatchEvent } from './events';
import { startMatch, type ClockSettings } from './state';
import type { Cause, LaterStep } from './step';

function reversiMatch(clock?: Partial<ClockSettings>) {
  const terms = {
    game: games.reversi,
    options: { size: 8 },
    lapses: true,
    takebacks: true,
    clock: clock ? { initialSeconds: 60, incrementSeconds: 0, onTimeout: 'pass' as const, ...clock } : null,
  };
  const match = {
    state: startMatch(terms, 0),
    events: [] as MatchEvent[],
    take(step: LaterStep) {
      const played = advance(terms, match.state, step);
      if (!played.ok) throw new Error(played.rule);
      match.events = stepEvents(terms.game, { before: match.state, step, after: played.state }, null);
      match.state = played.state;
      return match;
    },
    cause: (cause: Cause, thinkMs = 0) =>
      match.take(stepAt(match.state, cause, [], match.state.at + thinkMs)),
    play(transcript: string, thinkMs = 0) {
      for (const cell of cellsOf(transcript)) {
        match.cause({ type: 'action', seat: match.state.toAct[0]!, action: place(cell) }, thinkMs);
      }
      return match;
    },
    overdue: (now: number): LaterStep | null => overdueStep(terms, match.state, [], now, () => 0),
    runOut: () => match.take(match.overdue(Infinity)!),
    playOn() {
      while (match.state.status === 'playing')
        match.play((terms.game.view(match.state.position, 0) as any).legal[0]);
      return match;
    },
  };
  return match;
}

describe('a match', () => {
  it('ends on the score', () => {
    const { state, events } = reversiMatch().play(WIPE_OUT);
    expect(state).toMatchObject({
      status: 'over',
      toAct: [],
      n: [5, 4],
      result: { winner: 0, reason: 'score' },
    });
    expect(events.map(({ type }) => type)).toEqual(['acted', 'turn-ended', 'ended']);
  });

  it('tells of a forced pass, which is not an action', () => {
    const { state, events } = reversiMatch().play(BLACK_MUST_PASS);
    expect(state).toMatchObject({ toAct: [1], n: [8, 8], passed: 0 });
    expect(events).toEqual([
      { type: 'acted', seat: 1, action: place('f8') },
      { type: 'turn-ended', seat: 1 },
      { type: 'passed', seat: 0, reason: 'no-move' },
      { type: 'turn-began', seat: 1 },
    ]);
  });

  it('can be surrendered out of turn', () => {
    const { state } = reversiMatch().play('e6f4').cause({ type: 'surrender', seat: 1 });
    expect(state.result).toEqual({ winner: 0, reason: 'surrender' });
  });

  it('is aborted by any ending before both have acted', () => {
    const aborted = { status: 'aborted', result: null };
    expect(reversiMatch().play('e6').cause({ type: 'surrender', seat: 0 }).state).toMatchObject(aborted);
    expect(reversiMatch({ onTimeout: 'lose' }).play('e6').runOut().state).toMatchObject(aborted);
  });

  it.each([
    ['the first player', '', 0],
    ['the second', 'e6', 1],
  ])('is aborted at once, under "pass" too, when %s runs out before moving', (_, transcript, seat) => {
    const match = reversiMatch({}).play(transcript);
    expect(match.overdue(Infinity)).toMatchObject({ type: 'abandon', seat, at: 60_000 });
    expect(match.runOut().state).toMatchObject({ status: 'aborted', result: null });
  });

  it('still replays a stored log in which the other played on alone', () => {
    const match = reversiMatch({}).cause({ type: 'timeout', seat: 0 }, 60_000);
    expect(match.state).toMatchObject({ status: 'playing', toAct: [1] });
    expect(match.playOn().state).toMatchObject({ status: 'aborted', result: null });
  });
});

describe('a clock', () => {
  it('runs for the player on turn, who gains the increment', () => {
    const { state } = reversiMatch({ incrementSeconds: 2 }).play('e6', 5000).play('f4', 1000);
    expect(state.leftMs).toEqual([57_000, 61_000]);
    expect(deadline(state, [])).toBe(63_000);
  });

  it('is overdue from the deadline on, and the timeout is dated then', () => {
    const match = reversiMatch({}).play('e6f4');
    expect(match.overdue(59_999)).toBeNull();
    expect(match.overdue(60_000)).toMatchObject({ type: 'timeout', seat: 0, at: 60_000 });
    expect(match.overdue(99_000)).toMatchObject({ at: 60_000, spentMs: 60_000 });
  });

  it('is checked in time for the waiting player, who could be handed the turn at any moment', () => {
    const { state } = reversiMatch({}).play('e6', 55_000);
    expect(deadline(state, [])).toBe(115_000);
    expect(nextCheck({ clock: null }, state, [], 56_000)).toBe(61_000);
  });

  it('gains nothing from a node whose time is behind', () => {
    expect(reversiMatch({}).play('e6', -5000).state).toMatchObject({ at: 0, leftMs: [60_000, 60_000] });
  });
});

describe('running out of time', () => {
  it('loses at once under "lose"', () => {
    const { state } = reversiMatch({ onTimeout: 'lose' }).play('e6f4').runOut();
    expect(state).toMatchObject({ leftMs: [0, 60_000], result: { winner: 1, reason: 'timeout' } });
  });

  it('passes from then on under "pass", until the other cannot move', () => {
    const match = reversiMatch({ incrementSeconds: 5 }).play('e6f4').runOut();
    expect(match.events).toContainEqual({ type: 'passed', seat: 0, reason: 'out-of-time' });
    expect(match.play('d6').state).toMatchObject({ toAct: [1], passed: 0, leftMs: [0, 70_000] });
    expect(match.playOn().state).toMatchObject({
      n: [1, expect.any(Number)],
      result: { winner: 1, reason: 'score' },
    });
  });

  it.each([
    ['ahead', 'e6f4e3', 1, { winner: 0, reason: 'score' }],
    ['level', 'e6f4', 0, { winner: 1, reason: 'timeout' }],
    ['behind', 'e6f6f5f4e3d6g6', 1, { winner: 0, reason: 'timeout' }],
  ])('never pays when the other runs out too, %s on the count', (_, transcript, first, result) => {
    expect(reversiMatch({}).play(transcript).runOut().runOut().state).toMatchObject({
      outOfTime: first,
      result,
    });
  });
});
