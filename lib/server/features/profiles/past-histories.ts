import type { PastMatch } from '../../../protocol/players';
import type { Db } from '../../platform/db/db';
import { historyOf } from '../../play/match-state/history';
import { openMatch, seatOf } from '../../play/match-state/live-match';
import { readRest } from '../../play/match-state/load';
import { headOf, WITH_PLAYERS } from '../../play/match-state/match-row';

/**
 * Finished matches with their steps, one at a time, since each may have thousands. They bypass the cache, which is for
 * matches that people are looking at.
 */
export async function* withHistories(db: Db, matches: PastMatch[], userId: string): AsyncGenerator<object> {
  const rows = await db.match.findMany({
    where: { id: { in: matches.map(({ id }) => id) } },
    include: WITH_PLAYERS,
  });
  for (const past of matches) {
    const row = rows.find(({ id }) => id === past.id);
    if (!row) continue;
    const match = openMatch(headOf(row));
    const { steps, state } = await readRest(db, match);
    const whole = { ...match, state, log: [...match.log, ...steps] };
    yield { ...past, steps: await historyOf(whole, seatOf(match, userId) ?? 'spectator') };
  }
}
