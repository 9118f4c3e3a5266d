import { advance } from '../../../match/advance';
import { stepAt } from '../../../match/clock';
import type { Transition } from '../../../match/events';
import type { Cause, LaterStep } from '../../../match/step';
import { ok, refuseBroken, type Result } from '../../../protocol/refusal';
import type { LiveMatch } from '../match-state/live-match';
import type { Moment } from '../match-state/present';

/** Says what should happen to a match, or null for nothing. It is asked again whenever the match has moved on. */
export type Decide = (match: LiveMatch, moment: Moment) => Result<Cause | null>;

export function transitionBy({ terms, settings, state }: LiveMatch, step: LaterStep): Result<Transition> {
  const played = advance(terms, state, step);
  return played.ok ? ok({ before: state, step, after: played.state }) : refuseBroken(settings.game, played);
}

export function decideTransition(
  match: LiveMatch,
  decide: Decide,
  moment: Moment,
): Result<Transition | null> {
  const cause = decide(match, moment);
  if (!cause.ok) return cause;
  if (!cause.value) return ok(null);
  return transitionBy(match, stepAt(match.state, cause.value, moment.outages, moment.now));
}
