import { opponent, type Pair } from '../../games/seat';
import type { EloChange } from '../../match/elo';
import type { MatchState } from '../../match/state';
import type { Transaction } from '../db/database';
import { recordRatings } from '../ratings/ledger';
import { releaseRoom } from '../rooms/room-record';
import type { MatchHead } from './live-match';

/**
 * The one way out. It runs in the transaction of a match's last step, whose key lets only one ending through, so
 * the result, both ratings and the room's release commit together, once.
 */
export async function finish(
  tx: Transaction,
  match: MatchHead,
  end: MatchState,
): Promise<Pair<EloChange> | null> {
  const { status, result, at } = end;
  const winner = result?.winner ?? null;
  await tx.match.updateMany({
    where: { id: match.id },
    data: { status, winner, reason: result?.reason, checkAt: null, endedAt: new Date(at) },
  });
  const loserId = winner === null ? null : match.players[opponent(winner)].id;
  await releaseRoom(tx, match.roomId, result ? loserId : undefined);
  return result && match.settings.rated ? recordRatings(tx, match, winner) : null;
}
