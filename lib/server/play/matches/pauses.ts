import type { Seat } from '../../../games/seat';
import { endingAfter, merged, outagesSince, type Outage } from '../../../match/outage';
import { PACE_MS } from '../../../protocol/limits';
import { allows } from '../../../room/origin';
import type { LiveMatch } from '../match-state/live-match';
import type { Uptime } from '../uptime/uptime';

/** Browsers show the steps of an opponent that answers at once a beat apart, and its player waits for the last. */
function showingTime({ players, state, log }: LiveMatch): Outage | null {
  const isInstant = (seat: Seat | null): boolean => seat !== null && players[seat].kind === 'computer';
  if (state.toAct.some(isInstant)) return null;
  const unseen = log.slice(log.findLastIndex((step) => step.type !== 'action' || !isInstant(step.seat)) + 1);
  const to = unseen.reduce((shownAt, { at }) => Math.max(shownAt, at) + PACE_MS, 0);
  return to > state.at ? { from: state.at, to } : null;
}

/** All the time that a match's clocks leave out, as far as the turn in hand needs it. */
export function pausesOf(match: LiveMatch, { outages, stalls }: Uptime): Outage[] {
  const ofSite = outagesSince(outages, match.startedAt);
  if (!match.terms.clock) return ofSite;
  const ofTurn = endingAfter(stalls.spans, match.state.at);
  const showing = allows(match.settings).instantOpponent && showingTime(match);
  if (showing) ofTurn.push(showing);
  return ofTurn.length === 0 ? ofSite : merged([...ofSite, ...ofTurn]);
}
