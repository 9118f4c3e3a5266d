/** What ends a match whose player has gone, or will not move. Like the clocks, none of it counts an outage. */
import { opponent, type Seat } from '../games/seat';
import { DAY_MS, MINUTE_MS } from './durations';
import { momentAfter, type Outage } from './outage';
import type { ClockSettings, MatchState } from './state';

const ABSENCE_MS = { clock: MINUTE_MS, noClock: 2 * MINUTE_MS };
const LONG_TURN_MS = 10 * MINUTE_MS;
export const COUNTDOWN_MS = 2 * MINUTE_MS;
const LAPSE_MS = 7 * DAY_MS;

/** When a match with no clock ends as abandoned, unless someone acts. */
export function lapsesAt(
  { waitingSince, countdownSince }: MatchState,
  outages: readonly Outage[],
): number | null {
  if (waitingSince === null) return null;
  const lapse = momentAfter(outages, waitingSince, LAPSE_MS);
  return countdownSince === null
    ? lapse
    : Math.min(lapse, momentAfter(outages, countdownSince, COUNTDOWN_MS));
}

export function countdownLeft(state: MatchState, outages: readonly Outage[], now: number): number | null {
  const end = state.status === 'playing' && state.countdownSince !== null ? lapsesAt(state, outages) : null;
  return end === null ? null : Math.max(0, end - now);
}

/** The moments from which a waiting player may act against the other. Null where they never may. */
export interface Remedies {
  claimAt: number | null;
  countdownAt: number | null;
}

export const NO_REMEDIES: Remedies = { claimAt: null, countdownAt: null };

export function remediesOf(
  seat: Seat,
  state: MatchState,
  {
    clock,
    turnSince,
    opponentSeenAt,
    outages,
  }: { clock: ClockSettings | null; turnSince: number; opponentSeenAt: number; outages: readonly Outage[] },
): Remedies {
  const isWaiting = state.toAct.includes(opponent(seat)) && !state.toAct.includes(seat);
  // Whoever is out of time has lost already. With days for a move, being away is the point.
  if (!isWaiting || state.outOfTime === seat || clock?.daysPerMove !== undefined) return NO_REMEDIES;
  const { waitingSince, countdownSince } = state;
  // Being away costs nothing until it is your turn, so there is always a countdown before a claim.
  const awaySince = Math.max(opponentSeenAt, turnSince);
  return {
    claimAt: momentAfter(outages, awaySince, clock ? ABSENCE_MS.clock : ABSENCE_MS.noClock),
    countdownAt:
      waitingSince === null || countdownSince !== null
        ? null
        : momentAfter(outages, waitingSince, LONG_TURN_MS),
  };
}
