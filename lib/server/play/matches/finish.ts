import { opponent } from '../../../games/seat';
import type { EloChanges } from '../../../match/elo';
import type { Transition } from '../../../match/events';
import type { RoomPlayer } from '../../../protocol/resources';
import { hasProfile } from '../../../protocol/user';
import { allows } from '../../../room/origin';
import { upsertNotifications } from '../../people/inbox/notices';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import { untilUncontested } from '../../platform/db/contest';
import type { Alongside } from '../../platform/db/db';
import { commit } from '../../platform/db/query';
import { sql, type Sql } from '../../platform/db/sql';
import type { Platform } from '../../platform/platform';
import type { LiveMatch, MatchHead } from '../match-state/live-match';
import { matchNotices } from '../match-state/notices';
import { ifNotDeleted, insertSteps, type StepRow } from '../match-state/step-row';
import { postClimb } from '../ratings/climbs';
import { LastRatings } from '../ratings/last-ratings';
import { addToRecords, insertEntries, NO_POSTING, postResult, type Posting } from '../ratings/ledger';
import { toRoomRecord, type RoomRecord, type StoredRoom } from '../room-state/room-record';
import { releaseRoom, selectRooms } from '../room-state/stored-rooms';

const IF_STEP_STORED = sql`EXISTS (SELECT FROM step)`;

/** Who is to blame for an aborted match. */
function abortedBy(match: MatchHead, { step, after }: Transition): string | null {
  // A player who passes for want of time is at fault even when the other's move ends the match.
  const culprit = step.type === 'surrender' ? step.seat : (after.outOfTime ?? step.seat);
  const isBlamed = after.status === 'aborted' && culprit !== null && allows(match.settings).abortsCount;
  return isBlamed ? match.players[culprit].id : null;
}

function endMatch(match: MatchHead, transition: Transition, row: StepRow, posting: Posting): Sql {
  const { after } = transition;
  const winner = after.result?.winner ?? null;
  const loserId = winner === null ? null : match.players[opponent(winner)].id;
  return sql`
    WITH step AS (${insertSteps([row], ifNotDeleted(match))}),
      match AS (
        UPDATE "Match" SET status = ${after.status}::"MatchStatus", winner = ${winner}::smallint,
          reason = ${after.result?.reason ?? null}, "abortedById" = ${abortedBy(match, transition)},
          "checkAt" = NULL, "remindAt" = NULL, "endedAt" = ${new Date(after.at)}::timestamp
        WHERE id = ${match.id} AND ${IF_STEP_STORED}),
      room AS (${releaseRoom(match.roomId, after.result ? loserId : undefined, after.at, IF_STEP_STORED)}),
      told AS (${upsertNotifications(matchNotices(match, after), IF_STEP_STORED)}),
      records AS (${addToRecords(posting, IF_STEP_STORED)}),
      entries AS (${insertEntries(posting, IF_STEP_STORED)})
    SELECT (${selectRooms(sql`room`)}) AS room FROM step`;
}

/** The statement that moves the ratings still reads the old ones. */
function withNewRatings(room: RoomRecord, { additions }: Posting): RoomRecord {
  const rerate = (player: RoomPlayer): RoomPlayer => ({
    ...player,
    elo: additions.find(({ userId }) => userId === player.id)?.elo ?? player.elo,
  });
  const { owner, visitor } = room.seating;
  return { ...room, seating: { owner: rerate(owner), visitor: visitor && rerate(visitor) } };
}

export interface Aftermath {
  ratings: EloChanges | null;
  /** Null if it has been deleted. */
  room: RoomRecord | null;
}

/**
 * The one way out. The key of a match's last step lets only one ending through, and the result, both ratings, the
 * notifications and the room's release are in the same statement, so they commit together, once.
 */
export class Finisher {
  /** On one node a player's endings take turns. Between nodes, the ledger's key decides. */
  private readonly queue = new KeyedQueue();

  private readonly lastRatings: LastRatings;

  constructor(private readonly needs: Pick<Platform, 'db' | 'bulletins'>) {
    this.lastRatings = new LastRatings(needs);
  }

  /** False when another writer took the step's `seq`. */
  finish(
    match: LiveMatch,
    transition: Transition,
    row: StepRow,
    alongside: readonly Alongside[],
  ): Promise<Aftermath | false> {
    const { result } = transition.after;
    const keys = match.players.filter(hasProfile).map(({ id }) => id);
    const attempt = async (): Promise<Aftermath | false> => {
      const posting = result ? await postResult(this.lastRatings, match, result.winner) : NO_POSTING;
      const statement = endMatch(match, transition, row, posting);
      const more = [...posting.alongside, ...(result ? postClimb(match, result) : []), ...alongside];
      const stored = await commit<{ room: StoredRoom | null }>(this.needs.db, statement, more);
      if (!stored) return false;
      this.lastRatings.remember(posting.leaves);
      return {
        ratings: posting.changes,
        room: stored.room && withNewRatings(toRoomRecord(stored.room), posting),
      };
    };
    return this.queue.runOnAll(keys, () => untilUncontested(attempt, () => this.lastRatings.distrust()));
  }
}
