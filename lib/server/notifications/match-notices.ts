import { opponent, SEATS, type Seat } from '../../games/seat';
import type { MatchState } from '../../match/state';
import type { NotificationFacts } from '../../protocol/social';
import { isBetweenPeople, type MatchHead } from '../matches/live-match';
import type { Notice } from './inbox';

function outcomeFor(seat: Seat, { result }: MatchState): 'won' | 'lost' | 'tie' | 'aborted' {
  if (!result) return 'aborted';
  if (result.winner === null) return 'tie';
  return result.winner === seat ? 'won' : 'lost';
}

/** What a match at this state has to tell: its start or its end to both, and else the turn to whoever has it. */
export function matchNotices(match: MatchHead, state: MatchState): Notice[] {
  if (!isBetweenPeople(match)) return [];
  const isTurn = state.status === 'playing' && state.seq > 0;
  return (isTurn ? state.toAct : SEATS).map((seat) => {
    const about = {
      game: match.settings.game,
      opponent: match.players[opponent(seat)],
      roomId: match.roomId,
      matchId: match.id,
    };
    const facts: NotificationFacts =
      state.status === 'playing'
        ? { kind: isTurn ? 'turn' : 'started', ...about }
        : { kind: 'ended', outcome: outcomeFor(seat, state), ...about };
    return { userId: match.players[seat].id, at: state.at, facts };
  });
}
