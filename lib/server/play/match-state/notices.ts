import { opponent, SEATS, type Seat } from '../../../games/seat';
import { takebackAsker, type MatchState } from '../../../match/state';
import type { NotificationFacts, Outcome } from '../../../protocol/social';
import { allows } from '../../../room/origin';
import type { Notice } from '../../people/inbox/notices';
import type { LiveMatch, MatchHead } from './live-match';

type About = Omit<Extract<NotificationFacts, { kind: 'started' }>, 'kind'>;

export function outcomeFor(seat: Seat, { result }: { result: { winner: Seat | null } | null }): Outcome {
  if (!result) return 'aborted';
  if (result.winner === null) return 'tie';
  return result.winner === seat ? 'won' : 'lost';
}

function about({ id, roomId, players, settings }: MatchHead, seat: Seat): About {
  return { game: settings.game, opponent: players[opponent(seat)], roomId, matchId: id };
}

/** Whether its players can lose it within minutes by not coming. */
function isUrgent({ settings }: MatchHead): boolean {
  return allows(settings).forfeits && settings.clock?.daysPerMove === undefined;
}

function factsFor(match: MatchHead, state: MatchState, seat: Seat): NotificationFacts {
  if (state.status !== 'playing')
    return { kind: 'ended', outcome: outcomeFor(seat, state), ...about(match, seat) };
  if (state.seq === 0)
    return { kind: 'started', ...about(match, seat), ...(isUrgent(match) && { isUrgent: true }) };
  if (state.takebacks && seat === seatToAsk(state))
    return { kind: 'takeback', request: state.takebacks.requests[opponent(seat)], ...about(match, seat) };
  return {
    kind: 'turn',
    n: state.n[seat],
    hasCountdown: state.countdownSince !== null,
    ...about(match, seat),
  };
}

/** The seat that has a request for a takeback to answer, and no turn that would bring it to the board. */
export function seatToAsk(state: MatchState): Seat | null {
  const asker = takebackAsker(state);
  return asker === null || state.toAct.includes(opponent(asker)) ? null : opponent(asker);
}

/** What a match at this state has to tell: its start or its end to both, and else whoever is waited for. */
export function matchNotices(match: MatchHead, state: MatchState): Notice[] {
  if (!allows(match.settings).notifications) return [];
  const isUnderWay = state.status === 'playing' && state.seq > 0;
  const seats = SEATS.filter(
    (seat) => !isUnderWay || state.toAct.includes(seat) || seat === seatToAsk(state),
  );
  return seats.map((seat) => ({
    userId: match.players[seat].id,
    at: state.at,
    facts: factsFor(match, state, seat),
  }));
}

export function reminders(match: LiveMatch, at: number, wait: { days: number; isLast: boolean }): Notice[] {
  return match.state.toAct.map((seat) => ({
    userId: match.players[seat].id,
    at,
    facts: { kind: 'reminder', ...wait, ...about(match, seat) },
  }));
}
