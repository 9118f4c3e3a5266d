import type { PastMatch } from '../../../protocol/players';
import type { Db } from '../../platform/db/db';
import { historyOf } from '../../play/match-state/history';
import { seatOf } from '../../play/match-state/live-match';
import { wholeMatches } from '../../play/match-state/whole-matches';

/** Finished matches with their steps, as the user saw them. */
export async function* withHistories(db: Db, matches: PastMatch[], userId: string): AsyncGenerator<object> {
  for await (const { past, match } of wholeMatches(db, matches))
    yield { ...past, steps: await historyOf(match, seatOf(match, userId) ?? 'spectator') };
}
