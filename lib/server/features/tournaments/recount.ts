/** Gives scores, discs and places to the tournaments of a site that did not keep them yet. It tells no player. */
import { ok } from '../../../protocol/refusal';
import { awarded } from '../../../tournament/scoring';
import { inTurn, SLICE } from '../../platform/base/slices';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { loadMatch } from '../../play/match-state/load';
import { storePlaces } from './places';
import { amend, cellsOf, toRecord, WITH_CREATOR, type Desk, type TournamentRecord } from './record';
import { decisionOf } from './referee';

/** False if it was stopped. */
async function scoreGames(
  { db, log }: Desk<'log'>,
  tournament: TournamentRecord,
  stopping: AbortSignal,
): Promise<boolean> {
  const unscored = { tournamentId: tournament.id, score: { isEmpty: true }, corrected: false };
  for (let after = 0; ;) {
    const where = { ...unscored, id: { gt: after } };
    const games = await db.pairing.findMany({ where, orderBy: { id: 'asc' }, take: SLICE });
    if (games.length === 0) return true;
    for (const { id, outcome, forfeit, matchId } of games) {
      if (stopping.aborted) return false;
      after = id;
      if (outcome === null) continue;
      await inTurn(async () => {
        const match = forfeit || matchId === null ? null : await loadMatch(db, matchId);
        const score = (match && decisionOf(match)?.score) ?? awarded(outcome, cellsOf(tournament));
        if (score) await db.pairing.updateMany({ where: { ...unscored, id }, data: { score: [...score] } });
      }).catch((error: unknown) => log.error({ err: error, matchId }, 'a match could not be scored'));
    }
  }
}

export async function recountOldTournaments(desk: Desk<'log'>, stopping: AbortSignal): Promise<void> {
  const rows = await desk.db.tournament.findMany({
    where: { needsRecount: true },
    include: WITH_CREATOR,
    take: SLICE,
  });
  for (const row of rows) {
    if (!(await scoreGames(desk, toRecord(row), stopping))) return;
    await amend(desk, row.id, async (tx, tournament) => {
      await query(
        tx,
        sql`UPDATE "Entrant" e SET scored = total FROM (
          SELECT player, coalesce(sum(own), 0) AS total
          FROM "Pairing", LATERAL (VALUES ("firstId", score[1]), ("secondId", score[2])) s (player, own)
          WHERE "tournamentId" = ${row.id} GROUP BY player
        ) totals WHERE e."tournamentId" = ${row.id} AND e."userId" = player`,
      );
      if (tournament.status === 'finished') await storePlaces(tx, tournament);
      return ok(await tx.tournament.updateMany({ where: { id: row.id }, data: { needsRecount: false } }));
    });
  }
}
