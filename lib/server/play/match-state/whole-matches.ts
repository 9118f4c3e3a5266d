import type { PastMatch } from '../../../protocol/players';
import { inTurn } from '../../platform/base/slices';
import type { Db } from '../../platform/db/db';
import { openMatch, type LiveMatch } from './live-match';
import { readPage, readRest } from './load';
import { headOf, WITH_PLAYERS } from './match-row';

/**
 * Finished matches with their steps, one at a time, since each may have thousands. They bypass the cache, which is for
 * matches that people are looking at.
 */
export async function* wholeMatches(
  db: Db,
  matches: readonly PastMatch[],
): AsyncGenerator<{ past: PastMatch; match: LiveMatch }> {
  const rows = await db.match.findMany({
    where: { id: { in: matches.map(({ id }) => id) } },
    include: WITH_PLAYERS,
  });
  for (const past of matches) {
    const row = rows.find(({ id }) => id === past.id);
    if (!row) continue;
    const match = openMatch(headOf(row));
    const { steps, state } = await readRest(db, match, await inTurn(() => readPage(db, match.id, 0)));
    yield { past, match: { ...match, state, log: [...match.log, ...steps], ratings: past.ratings } };
  }
}
