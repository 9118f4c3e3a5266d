import type { AnyGame, Played } from '../games/game';
import { bySeat, opponent, withSeat, type Seat } from '../games/seat';
import { clockAfterAction, clockAfterTakeback, clocksAfter } from './clock';
import { hasMoved, type MatchResult, type MatchState, type Terms } from './state';
import type { LaterStep } from './step';
import { withMove, withoutRequest, withRequest } from './takeback';

const TIE: MatchResult = { winner: null, reason: 'tie' };

/** The one transition of a running match, for new steps and for replaying stored ones alike. */
export function advance(terms: Terms, before: MatchState, step: LaterStep): Played<MatchState> {
  const state: MatchState = {
    ...before,
    seq: step.seq,
    at: step.at,
    leftMs: clocksAfter(before, step.spentMs),
    passed: null,
  };
  switch (step.type) {
    case 'action': {
      const { position, leftMs } = before;
      const takebacks = before.takebacks && withMove(before.takebacks, { seat: step.seat, position, leftMs });
      return act(
        terms,
        { ...state, ...clockAfterAction(state, step, terms.clock), takebacks },
        step.seat,
        step.action,
      );
    }
    case 'surrender': {
      const winner = opponent(step.seat);
      const result: MatchResult =
        winner === state.outOfTime
          ? forfeit(terms.game, state.position, winner)
          : { winner, reason: 'surrender' };
      return { ok: true, state: end(terms.game, state, result) };
    }
    case 'countdown':
      return { ok: true, state: { ...state, countdownSince: step.at } };
    case 'takeback-request':
      return {
        ok: true,
        state: { ...state, takebacks: state.takebacks && withRequest(state.takebacks, step.seat) },
      };
    case 'takeback-cancel':
      return {
        ok: true,
        state: {
          ...state,
          takebacks: state.takebacks && withoutRequest(state.takebacks, step.seat, step.seq),
        },
      };
    case 'takeback':
      return takeBack(terms, state, step.seat);
    case 'abandon': {
      const winner = step.seat === null ? null : opponent(step.seat);
      return { ok: true, state: end(terms.game, state, { winner, reason: 'abandoned' }) };
    }
    case 'timeout':
      return { ok: true, state: timeOut(terms, state, step.seat) };
  }
}

function act({ game }: Terms, state: MatchState, seat: Seat, action: object): Played<MatchState> {
  const played = game.play(state.position, seat, action);
  if (!played.ok) return played;

  const { n } = state;
  const next = proceed(game, {
    ...state,
    position: played.state,
    n: withSeat(n, seat, n[seat] + 1),
    waitingSince: state.waitingSince === null ? null : state.at,
    countdownSince: null,
  });
  const passedTo = game.passing !== undefined && next.toAct.includes(seat);
  return { ok: true, state: passedTo ? { ...next, passed: opponent(seat) } : next };
}

/** The seat on turn uses up an `n`, so that a move that is on its way cannot land on another position. */
function takeBack({ game, clock }: Terms, state: MatchState, asker: Seat): Played<MatchState> {
  const { takebacks, n, toAct, seq } = state;
  const undone = takebacks?.moves.findLast(({ seat }) => seat === asker);
  if (!takebacks || !undone) return { ok: false, rule: 'nothing-to-take-back' };

  const { moves, usedUp } = takebacks;
  return {
    ok: true,
    state: {
      ...state,
      ...clockAfterTakeback(state, undone.leftMs, clock),
      position: undone.position,
      toAct: game.toAct(undone.position),
      n: bySeat((seat) => n[seat] + Number(toAct.includes(seat))),
      waitingSince: state.waitingSince === null ? null : state.at,
      countdownSince: null,
      takebacks: {
        // Against the built-in opponent no request comes first, so this step counts as one.
        ...withRequest(takebacks, asker),
        moves: moves.slice(0, moves.indexOf(undone)),
        asker: null,
        answer: { seq, asker, outcome: 'accepted' },
        usedUp: bySeat((seat) => (toAct.includes(seat) ? [...usedUp[seat], n[seat]] : usedUp[seat])),
      },
    },
  };
}

function timeOut({ game, clock }: Terms, state: MatchState, seat: Seat | null): MatchState {
  if (seat === null) return end(game, state, TIE);
  if (clock?.onTimeout !== 'pass') return end(game, state, { winner: opponent(seat), reason: 'timeout' });
  if (state.outOfTime !== null) return end(game, state, forfeit(game, state.position, state.outOfTime));

  const next = proceed(game, { ...state, outOfTime: seat });
  return next.status === 'playing' ? { ...next, passed: seat } : next;
}

/** Hands the turn to whoever is next, over the head of a player who is out of time, or ends the match. */
function proceed(game: AnyGame, state: MatchState): MatchState {
  const { outOfTime } = state;
  let { position } = state;
  if (outOfTime !== null && game.passing && game.toAct(position).includes(outOfTime)) {
    position = game.passing.skip(position, outOfTime);
  }

  const next = { ...state, position, toAct: game.toAct(position) };
  const outcome = game.outcome(position);
  if (!outcome) return next;
  if (outOfTime !== null) return end(game, next, forfeit(game, position, outOfTime));
  return end(game, next, outcome.winner === null ? TIE : { winner: outcome.winner, reason: 'score' });
}

/** Running out never pays: the first to run out loses on the count, or else by timeout. */
function forfeit(game: AnyGame, position: unknown, outOfTime: Seat): MatchResult {
  const winner = opponent(outOfTime);
  return { winner, reason: game.passing?.leader(position) === winner ? 'score' : 'timeout' };
}

/** A match that ends before both have acted is aborted. */
export function isContested(state: MatchState): boolean {
  return hasMoved(state, 0) && hasMoved(state, 1);
}

function end(game: AnyGame, state: MatchState, result: MatchResult): MatchState {
  const contested = isContested(state);
  return {
    ...state,
    position: game.stop(state.position),
    toAct: [],
    status: contested ? 'over' : 'aborted',
    result: contested ? result : null,
  };
}
