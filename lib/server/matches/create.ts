import { nextCheck } from '../../match/clock';
import { DAY_MS } from '../../match/durations';
import type { Transaction } from '../db/database';
import { storeNotifications } from '../notifications/inbox';
import { matchNotices } from '../notifications/match-notices';
import { isBetweenPeople, type LiveMatch } from './live-match';
import { dateOrNull, insertSteps, toRow } from './step-row';

/** Stores a match that has just been opened, in the transaction that gives it to its room. */
export async function insertMatch(tx: Transaction, match: LiveMatch): Promise<void> {
  const { id, roomId, settings, players, unrated, startedAt, state, log } = match;
  await tx.match.create({
    select: { id: true },
    data: {
      id,
      roomId,
      game: settings.game,
      settings,
      player0Id: players[0].id,
      player1Id: players[1].id,
      unrated0: unrated[0],
      unrated1: unrated[1],
      status: state.status,
      startedAt: new Date(startedAt),
      checkAt: dateOrNull(nextCheck(state, [], startedAt)),
      remindAt: isBetweenPeople(match) ? new Date(startedAt + DAY_MS) : null,
    },
  });
  await insertSteps(
    tx,
    log.map((step) => toRow(id, step, state, [])),
  );
  await storeNotifications(tx, matchNotices(match, state));
}
