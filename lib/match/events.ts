import type { AnyGame } from '../games/game';
import type { Seat } from '../games/seat';
import type { EloChanges } from './elo';
import type { MatchResult, MatchState } from './state';
import type { LaterStep } from './step';

export type MatchEvent =
  | { type: 'started' }
  | { type: 'turn-began' | 'turn-ended' | 'countdown-began'; seat: Seat }
  | { type: 'takeback-asked' | 'takeback-withdrawn' | 'takeback-declined' | 'taken-back'; seat: Seat }
  | { type: 'acted'; seat: Seat; action: object }
  | { type: 'passed'; seat: Seat; reason: 'no-move' | 'out-of-time' }
  | { type: 'ended'; result: MatchResult | null; ratings: EloChanges | null };

export interface Transition {
  before: MatchState;
  step: LaterStep;
  after: MatchState;
}

export function startEvents({ toAct }: MatchState): MatchEvent[] {
  return [{ type: 'started' }, ...toAct.map((seat) => ({ type: 'turn-began' as const, seat }))];
}

/** What a step does by itself. The rest follows from the states before and after it. */
function ownEvents(game: AnyGame, { before, step, after }: Transition): MatchEvent[] {
  switch (step.type) {
    case 'action': {
      const turn = { seat: step.seat, n: before.n[step.seat], action: step.action };
      return [{ type: 'acted', seat: step.seat, action: game.viewAction(after.position, turn, 'spectator') }];
    }
    case 'countdown':
      return [{ type: 'countdown-began', seat: step.seat }];
    case 'takeback-request':
      return [{ type: 'takeback-asked', seat: step.seat }];
    case 'takeback-cancel':
      return [
        {
          type: step.seat === before.takebacks?.asker ? 'takeback-withdrawn' : 'takeback-declined',
          seat: step.seat,
        },
      ];
    case 'takeback':
      return [{ type: 'taken-back', seat: step.seat }];
    case 'surrender':
    case 'timeout':
    case 'abandon':
      return [];
  }
}

/** What a step made happen, in order, as a spectator may know it. */
export function stepEvents(game: AnyGame, transition: Transition, ratings: EloChanges | null): MatchEvent[] {
  const { before, after } = transition;
  const events = ownEvents(game, transition);
  const keepsTurn = (seat: Seat): boolean =>
    before.toAct.includes(seat) && after.toAct.includes(seat) && before.n[seat] === after.n[seat];
  for (const seat of before.toAct) {
    if (!keepsTurn(seat)) events.push({ type: 'turn-ended', seat });
  }
  if (after.passed !== null) {
    const reason = after.passed === after.outOfTime ? 'out-of-time' : 'no-move';
    events.push({ type: 'passed', seat: after.passed, reason });
  }
  for (const seat of after.toAct) {
    if (!keepsTurn(seat)) events.push({ type: 'turn-began', seat });
  }
  if (after.status !== 'playing') events.push({ type: 'ended', result: after.result, ratings });
  return events;
}
