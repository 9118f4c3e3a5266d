import type { Seat } from '../../../games/seat';
import { advance } from '../../../match/advance';
import { stepAt } from '../../../match/clock';
import type { Transition } from '../../../match/events';
import type { Cause } from '../../../match/step';
import { ok, refuseBroken, type Result } from '../../../protocol/refusal';
import type { LiveMatch } from '../match-state/live-match';
import type { Moment } from '../../../protocol/present';

/** Says what should happen to a match, or null for nothing. It is asked again whenever the match has moved on. */
export type Decide = (match: LiveMatch, moment: Moment) => Result<Cause | null>;

export function decideTransition(
  match: LiveMatch,
  decide: Decide,
  moment: Moment,
  lagOf: (seat: Seat) => number,
): Result<Transition | null> {
  const cause = decide(match, moment);
  if (!cause.ok) return cause;
  if (!cause.value) return ok(null);
  const measured =
    cause.value.type === 'action' ? { ...cause.value, lagMs: lagOf(cause.value.seat) } : cause.value;
  const step = stepAt(match.state, measured, moment.outages, moment.now);
  const played = advance(match.terms, match.state, step);
  return played.ok
    ? ok({ before: match.state, step, after: played.state })
    : refuseBroken(match.settings.game, played);
}
