import { opponent } from '../../games/seat';
import type { EloChanges } from '../../match/elo';
import type { Transition } from '../../match/events';
import type { Transaction } from '../db/database';
import { matchNotices } from '../notifications/match-notices';
import { storeNotifications } from '../notifications/inbox';
import { recordResult } from '../ratings/ledger';
import { releaseRoom } from '../rooms/room-record';
import { isBetweenPeople, type MatchHead } from './live-match';

/**
 * The one way out. It runs in the transaction of a match's last step, whose key lets only one ending through, so
 * the result, both ratings, the notifications and the room's release commit together, once.
 */
export async function finish(
  tx: Transaction,
  match: MatchHead,
  { step, after }: Transition,
): Promise<EloChanges | null> {
  const { status, result, at } = after;
  // A player who passes for want of time is at fault even when the other's move ends the match.
  const culprit = step.type === 'surrender' ? step.seat : (after.outOfTime ?? step.seat);
  // A tournament has its own penalty, the lost game.
  const isBlamed =
    status === 'aborted' && culprit !== null && isBetweenPeople(match) && !match.settings.tournamentId;
  const winner = result?.winner ?? null;
  await tx.match.updateMany({
    where: { id: match.id },
    data: {
      status,
      winner,
      reason: result?.reason,
      abortedById: isBlamed ? match.players[culprit].id : null,
      checkAt: null,
      remindAt: null,
      endedAt: new Date(at),
    },
  });
  const loserId = winner === null ? null : match.players[opponent(winner)].id;
  await releaseRoom(tx, match.roomId, result ? loserId : undefined);
  await storeNotifications(tx, matchNotices(match, after));
  return result ? recordResult(tx, match, winner) : null;
}
