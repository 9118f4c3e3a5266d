import { bySeat, SEATS, withSeat, type Pair, type Seat } from '../games/seat';
import { DAY_MS } from './durations';
import { creditOf, quotaAfter } from './lag';
import { momentAfter, runningTime, type Outage } from './outage';
import { lapsesAt } from './stalling';
import { hasMoved, refills, type ClockSettings, type MatchState, type Terms } from './state';
import type { Cause, LaterStep } from './step';

/** The time that a step spends is stored in 32 bits, which hold 24 days. */
const MOST_BANKED_MS = 14 * DAY_MS;

type Running = Pick<MatchState, 'leftMs' | 'toAct'>;

/** The clocks once those of the seats to act have run for `spentMs` more. One whose flag waits for lag is below zero. */
export function clocksAfter({ leftMs, toAct }: Running, spentMs: number): Pair<number> | null {
  return leftMs && bySeat((seat) => leftMs[seat] - (toAct.includes(seat) ? spentMs : 0));
}

/** The same, as players see them. */
export function shownClocks(state: Running, spentMs: number): Pair<number> | null {
  const leftMs = clocksAfter(state, spentMs);
  return leftMs && bySeat((seat) => Math.max(0, leftMs[seat]));
}

export function replenished(leftMs: number, clock: ClockSettings): number {
  return refills(clock)
    ? clock.initialSeconds * 1000
    : Math.min(MOST_BANKED_MS, leftMs + clock.incrementSeconds * 1000);
}

/** How long the built-in opponent may think with so much time left. What a clock that refills saves is lost. */
export function shareOfClock(leftMs: number, clock: ClockSettings): number {
  return leftMs / (refills(clock) ? 2 : 40);
}

/** Given clocks that have run up to a seat's action, credits that seat its lag and adds its increment. */
export function clockAfterAction(
  { leftMs, lag }: MatchState,
  { seat, lagMs = 0 }: { seat: Seat; lagMs?: number },
  clock: ClockSettings | null,
): Pick<MatchState, 'leftMs' | 'lag'> {
  const own = lag[seat];
  if (!clock || !leftMs) return { leftMs: null, lag: withSeat(lag, seat, { ...own, ms: lagMs }) };

  const creditMs = Math.min(creditOf(own, lagMs), own.turnClockMs - leftMs[seat]);
  const turnClockMs = replenished(Math.max(0, leftMs[seat] + creditMs), clock);
  return {
    leftMs: withSeat(leftMs, seat, turnClockMs),
    lag: withSeat(lag, seat, { ms: lagMs, quotaMs: quotaAfter(own, creditMs, clock), turnClockMs }),
  };
}

/**
 * Time that was spent stays spent, and no clock is left higher than before the undone moves, so their increments cannot
 * be collected twice. With a time for each move, both clocks are full again.
 */
export function clockAfterTakeback(
  { leftMs, lag }: MatchState,
  beforeUndone: Pair<number> | null,
  clock: ClockSettings | null,
): Pick<MatchState, 'leftMs' | 'lag'> {
  if (!clock || !leftMs || !beforeUndone) return { leftMs, lag };
  const clocks = bySeat((seat) =>
    refills(clock) ? clock.initialSeconds * 1000 : Math.min(leftMs[seat], beforeUndone[seat]),
  );
  return { leftMs: clocks, lag: bySeat((seat) => ({ ...lag[seat], turnClockMs: clocks[seat] })) };
}

function firstToRunOut(state: MatchState, seats: readonly Seat[], outages: readonly Outage[]): number | null {
  const { leftMs } = state;
  if (state.status !== 'playing') return null;
  if (!leftMs) return lapsesAt(state, outages);
  return momentAfter(outages, state.at, Math.min(...seats.map((seat) => leftMs[seat])));
}

/** When a seat that is to act runs out of time. From that very millisecond it is too late to act, but for lag. */
export function deadline(state: MatchState, outages: readonly Outage[]): number | null {
  return firstToRunOut(state, state.toAct, outages);
}

/** The earliest that anyone could run out, whatever is played from `now` on. Until then no sweep need look. */
export function nextCheck(
  { clock }: Pick<Terms, 'clock'>,
  state: MatchState,
  outages: readonly Outage[],
  now: number,
): number | null {
  const shown = shownClocks(state, runningTime(outages, state.at, now));
  // A first action can set its clock back to the seconds for each move.
  const leftMs = shown && bySeat((seat) => Math.min(shown[seat], (clock?.secondsPerMove ?? Infinity) * 1000));
  const seats = SEATS.filter((seat) => seat !== state.outOfTime);
  return firstToRunOut({ ...state, leftMs, at: now }, seats, outages);
}

/** The step that follows `state`. Nodes' clocks differ a little, and time in a log never runs backwards. */
export function stepAt(state: MatchState, cause: Cause, outages: readonly Outage[], now: number): LaterStep {
  const at = Math.max(now, state.at);
  return { seq: state.seq + 1, at, spentMs: state.leftMs ? runningTime(outages, state.at, at) : 0, ...cause };
}

/**
 * The seat whose flag falls first, which is once its clock and the credit for its lag are both used up. If the other's
 * clock has run out no later, both are late, and `seat` is null. Null while no flag has fallen.
 */
function firstFlag(
  { toAct, lag }: MatchState,
  leftMs: Pair<number>,
  ranMs: number,
  lagOf: (seat: Seat) => number,
): { seat: Seat | null; afterMs: number } | null {
  const fallsAfter = (seat: Seat): number => leftMs[seat] + creditOf(lag[seat], lagOf(seat));
  const [first, other] = [...toAct].sort((a, b) => fallsAfter(a) - fallsAfter(b) || leftMs[a] - leftMs[b]);
  if (first === undefined || ranMs < fallsAfter(first)) return null;
  const isShared = other !== undefined && leftMs[other] <= leftMs[first];
  return { seat: isShared ? null : first, afterMs: Math.max(0, leftMs[first]) };
}

/** The timeout that is due, dated at the deadline itself so that it does not matter who notices it, or when. */
export function overdueStep(
  { clock }: Pick<Terms, 'clock'>,
  state: MatchState,
  outages: readonly Outage[],
  now: number,
  lagOf: (seat: Seat) => number,
): LaterStep | null {
  const due = deadline(state, outages);
  if (due === null || now < due) return null;
  if (!clock || !state.leftMs) {
    const [first = null, second] = state.toAct;
    return stepAt(state, { type: 'abandon', seat: second === undefined ? first : null }, outages, due);
  }

  const flag = firstFlag(state, state.leftMs, runningTime(outages, state.at, now), lagOf);
  if (!flag) return null;
  const { seat, afterMs } = flag;
  // Under `pass`, a timeout would leave the other to play on alone in a match that can only be aborted. It is decided here
  // and not in `advance`, because stored logs go on after such timeouts.
  const isAbandoned = clock.onTimeout === 'pass' && seat !== null && !hasMoved(state, seat);
  return stepAt(
    state,
    { type: isAbandoned ? 'abandon' : 'timeout', seat },
    outages,
    momentAfter(outages, state.at, afterMs),
  );
}
