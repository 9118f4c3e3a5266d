import { SEATS } from '../../../games/seat';
import type { MatchEvent } from '../../../match/events';
import { ratingsChannel, roomChannel, userChannel } from '../../../protocol/channels';
import type { Push } from '../../platform/push/hub';
import type { LiveMatch } from '../match-state/live-match';
import { presentMatch } from '../match-state/present';
import { presentProgress, type Moment } from '../../../protocol/present';

/** Tells everyone of a committed step: the room gets the spectator's view, and a seat with secrets its own. */
export function announceStep(push: Push, match: LiveMatch, events: MatchEvent[], moment: Moment): void {
  const { id, state, players, ratings } = match;
  if (match.terms.game.secrets) {
    for (const player of players) {
      push(userChannel(player.id), 'match', { match: presentMatch(match, player.id, moment) });
    }
  }

  const progress = presentProgress(match, 'spectator', moment);
  push(roomChannel(match.roomId), 'step', { matchId: id, n: state.n, events, ...progress });

  if (ratings) {
    const changes = SEATS.flatMap((seat) =>
      ratings[seat] ? { player: players[seat], ...ratings[seat] } : [],
    );
    push(ratingsChannel(match.settings.game), 'ratings', { changes });
  }
}
