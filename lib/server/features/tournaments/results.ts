/** A tournament's games, as anyone may read them. */
import type { Pair } from '../../../games/seat';
import { ok, type Result } from '../../../protocol/refusal';
import type { Pairing, ResultPage } from '../../../protocol/standings';
import { USER_COLUMNS } from '../../people/users/users';
import { PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import { jsonRows } from '../../platform/db/json-rows';
import { raw, sql, type Sql } from '../../platform/db/sql';
import { findTournament } from './record';

export function scoreOf({ score: [first, second] }: { score: readonly number[] }): Pair<number> | null {
  return first === undefined || second === undefined ? null : [first, second];
}

function userIn(column: 'firstId' | 'secondId'): Sql {
  return sql`(SELECT to_json(u) FROM (SELECT ${USER_COLUMNS} FROM "User" WHERE id = "${raw(column)}") u)`;
}

/** Last paired first. */
export function listPairings(
  db: Db,
  tournamentId: string,
  where: Sql,
  most: number | null = null,
): Promise<Pairing[]> {
  return jsonRows(
    db,
    sql`SELECT id, round, "matchId", outcome, forfeit, corrected,
      ARRAY[${userIn('firstId')}, ${userIn('secondId')}] AS players,
      CASE WHEN outcome IS NULL THEN "roomId" END AS "roomId",
      CASE WHEN NOT forfeit AND cardinality(score) = 2 THEN score END AS score
    FROM "Pairing" WHERE "tournamentId" = ${tournamentId} AND ${where} ORDER BY id DESC LIMIT ${most}::int`,
  );
}

export async function resultsFrom(db: Db, tournamentId: string, cursor?: number): Promise<ResultPage> {
  const where = sql`outcome IS NOT NULL ${cursor === undefined ? sql`` : sql`AND id < ${cursor}::bigint`}`;
  const rows = await listPairings(db, tournamentId, where, PAGE_AND_ONE);
  const [results, next] = pageOf(rows, ({ id }) => String(id));
  return { results, next };
}

export async function listResults(
  db: Db,
  tournamentId: string,
  cursor?: number,
): Promise<Result<ResultPage>> {
  const tournament = await findTournament(db, tournamentId);
  return tournament.ok ? ok(await resultsFrom(db, tournamentId, cursor)) : tournament;
}
