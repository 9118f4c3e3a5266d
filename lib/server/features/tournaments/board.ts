/** Tournaments as anyone may read them. */
import { ok, type Result } from '../../../protocol/refusal';
import type { TournamentBoard } from '../../../protocol/tournaments';
import { FORMATS } from '../../../tournament/formats';
import { isId } from '../../platform/base/ids';
import type { Db } from '../../platform/db/db';
import { readerOn } from '../../platform/db/json-rows';
import { sql } from '../../platform/db/sql';
import { findTournament, presentTournament } from './record';
import { listPairings, resultsFrom } from './results';
import { presentStanding, readEncountersAmong, readStandings } from './standings';

/** Differs after any change to a board. Every write raises one of the tournament's two counters, but a user's own. */
export async function boardVersion(db: Db, id: string): Promise<string> {
  if (!isId(id)) return '';
  const [row] = await db.$statements.alone<{ version: string }>(sql`
    SELECT md5(concat_ws(' ', t.rev, t.amendments, creator.name, creator.kind,
      (SELECT string_agg((SELECT concat(name, kind, "isCheat") FROM "User" WHERE id = "userId"), ' ') FROM "Entrant"
        WHERE "tournamentId" = t.id)
    )) AS version FROM "Tournament" t JOIN "User" creator ON creator.id = "creatorId" WHERE t.id = ${id}`);
  return row?.version ?? '';
}

export async function readBoard(db: Db, tournamentId: string): Promise<Result<TournamentBoard>> {
  const tournament = await findTournament(db, tournamentId);
  if (!tournament.ok) return tournament;
  const { standings, encounters } = await readStandings(readerOn(db), tournament.value);
  const { crosstableSize } = FORMATS[tournament.value.format];
  const leaders = standings.slice(0, crosstableSize).map(({ userId }) => userId);
  const amongLeaders = encounters ?? (await readEncountersAmong(db, tournamentId, leaders));
  return ok({
    tournament: presentTournament(tournament.value, standings.length),
    standings: standings.map((row) => presentStanding(tournament.value, row)),
    crosstable: leaders.map((row) =>
      leaders.map((column) => {
        const met = amongLeaders.get(row)?.get(column);
        return met ? { points: met.points, games: met.games, matchId: met.matchId } : null;
      }),
    ),
    playing: await listPairings(db, tournamentId, sql`outcome IS NULL AND "matchId" IS NOT NULL`),
    latest: await resultsFrom(db, tournamentId),
  });
}
