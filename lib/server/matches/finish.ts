import { opponent, type Pair } from '../../games/seat';
import type { EloChange } from '../../match/elo';
import type { MatchState } from '../../match/state';
import type { Db } from '../db/database';
import { recordRatings } from '../ratings/ledger';
import { releaseRoom } from '../rooms/room-record';
import type { MatchHead } from './live-match';
import { insertSteps, type StepRow } from './step-row';

export interface Stored {
  ratings: Pair<EloChange> | null;
}

/**
 * The one way out. The last step, the result, both ratings and the room's release commit together, and the
 * step's key lets only one ending through. Null when another step got there first.
 */
export function finish(db: Db, match: MatchHead, row: StepRow, end: MatchState): Promise<Stored | null> {
  const { status, result } = end;
  const winner = result?.winner ?? null;
  return db.$transaction(async (tx) => {
    if (!(await insertSteps(tx, [row])).has(match.id)) return null;

    await tx.match.updateMany({
      where: { id: match.id },
      data: { status, winner, reason: result?.reason, checkAt: null, endedAt: row.at },
    });
    const loserId = winner === null ? null : match.players[opponent(winner)].id;
    await releaseRoom(tx, match.roomId, result ? loserId : undefined);
    return { ratings: result && match.settings.rated ? await recordRatings(tx, match, winner) : null };
  });
}
