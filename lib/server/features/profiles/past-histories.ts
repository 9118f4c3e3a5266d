import { viewHistory, type HistoryEntry } from '../../../match/history';
import type { Db } from '../../platform/db/db';
import { openMatch, seatOf } from '../../play/match-state/live-match';
import { fold } from '../../play/match-state/load';
import { headOf, WITH_PLAYERS } from '../../play/match-state/match-row';
import { readSteps } from '../../play/match-state/step-row';

/** The histories of finished matches, by id. They bypass the cache, which is for matches that people are looking at. */
export async function pastHistories(
  db: Db,
  ids: string[],
  userId: string,
): Promise<Map<string, HistoryEntry[]>> {
  const histories = new Map<string, HistoryEntry[]>();
  // One log at a time, since each may have thousands of steps, and live moves must not queue behind thirty of them.
  for (const row of await db.match.findMany({ where: { id: { in: ids } }, include: WITH_PLAYERS })) {
    const match = openMatch(headOf(row));
    const steps = await readSteps(db, match.id);
    const { position } = steps.reduce((state, step) => fold(match, state, step), match.state);
    const viewer = seatOf(match, userId) ?? 'spectator';
    histories.set(match.id, viewHistory(match.terms.game, position, [...match.log, ...steps], viewer));
  }
  return histories;
}
