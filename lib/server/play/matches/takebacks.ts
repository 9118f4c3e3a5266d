import { opponent, type Seat } from '../../../games/seat';
import { deadline } from '../../../match/clock';
import { takebackAsker, takebackObstacle } from '../../../match/state';
import type { Cause, Step } from '../../../match/step';
import { MOST_TAKEBACK_REQUESTS } from '../../../match/takeback';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { TakebackRequest } from '../../../protocol/requests';
import { allows } from '../../../room/origin';
import { seatOf, type LiveMatch } from '../match-state/live-match';
import type { Decide } from './transition';

function whereAllowed(
  userId: string,
  decide: (match: LiveMatch, seat: Seat) => Result<Cause | null>,
): Decide {
  return (match, { now, outages }) => {
    const seat = seatOf(match, userId);
    if (seat === null) return refuse('not-a-player');
    if (!match.terms.takebacks) return refuse('no-takebacks');
    if (match.state.status !== 'playing') return refuse('match-over');
    // A clock at zero waits only for a move that may be on its way.
    if (now >= (deadline(match.state, outages) ?? Infinity)) return refuse('takeback-too-late');
    return decide(match, seat);
  };
}

/** The first step after `seq`, but for the built-in opponent's moves, which browsers show late. */
function stepAfter({ log, players }: LiveMatch, seq: number): Step | undefined {
  return log.slice(seq + 1).find((step) => step.type !== 'action' || players[step.seat].kind !== 'computer');
}

/** Asks, or accepts the other's request. With `seq`, a retry counts once, and a request never turns into consent. */
export function toTakeBack(userId: string, { seq }: TakebackRequest): Decide {
  return whereAllowed(userId, (match, seat) => {
    const { state, settings } = match;
    const unseen = seq === undefined ? undefined : stepAfter(match, seq);
    if (unseen?.type === 'takeback' || (unseen?.type === 'takeback-request' && unseen.seat === seat))
      return ok(null);
    if (unseen || (seq ?? 0) > state.seq) return refuse('wrong-seq');

    const asker = takebackAsker(state);
    if (asker === seat) return ok(null);
    if (asker === opponent(seat)) return ok({ type: 'takeback', seat: asker });
    const obstacle = takebackObstacle(state, seat);
    if (obstacle) return refuse(obstacle, { most: MOST_TAKEBACK_REQUESTS });
    return ok({ type: allows(settings).instantOpponent ? 'takeback' : 'takeback-request', seat });
  });
}

/** Withdraws the caller's request, or declines the other's. */
export function toCancelTakeback(userId: string): Decide {
  return whereAllowed(userId, ({ state }, seat) =>
    ok(takebackAsker(state) === null ? null : { type: 'takeback-cancel', seat }),
  );
}
