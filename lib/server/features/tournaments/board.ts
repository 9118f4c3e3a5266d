/** Tournaments as anyone may read them. */
import { ok, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type {
  Pairing,
  ResultPage,
  TournamentBoard,
  TournamentPage,
  TournamentQuery,
} from '../../../protocol/tournaments';
import { FORMATS } from '../../../tournament/formats';
import { headToHead, ranked, type HeadToHead } from '../../../tournament/scoring';
import { USER_COLUMNS } from '../../people/users/users';
import { isId } from '../../platform/base/ids';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Entrant } from '../../platform/db/generated/client';
import { raw, sql, type Sql } from '../../platform/db/sql';
import { findTournament, NOT_OVER, presentTournament, toRecord, WITH_CREATOR } from './record';

/** All of a round robin, and the leaders of an arena. */
const CROSSTABLE_SIZE = FORMATS['round-robin'].mostEntrants;

export async function listTournaments(db: Db, { status, cursor }: TournamentQuery): Promise<TournamentPage> {
  const rows = await db.tournament.findMany({
    where: { ...(status ? { status } : NOT_OVER), ...olderThan('startsAt', cursor) },
    include: { ...WITH_CREATOR, _count: { select: { entrants: true } } },
    orderBy: [{ startsAt: 'desc' }, { id: 'desc' }],
    take: PAGE_AND_ONE,
  });
  const [page, next] = pageOf(rows, ({ startsAt, id }) => cursorAt(startsAt, id));
  return { tournaments: page.map((row) => presentTournament(toRecord(row), row._count.entrants)), next };
}

/** Prisma would spend several times as long on the thread that takes moves, for the users of a few hundred rows. */
async function selectAsJson<Row>(db: Db, select: Sql): Promise<Row[]> {
  const [all] = await db.$statements.alone<{ rows: Row[] | null }>(
    sql`SELECT json_agg(r) AS rows FROM (${select}) r`,
  );
  return all?.rows ?? [];
}

function userIn(column: 'firstId' | 'secondId' | 'userId'): Sql {
  return sql`(SELECT to_json(u) FROM (SELECT ${USER_COLUMNS} FROM "User" WHERE id = "${raw(column)}") u)`;
}

function listPairings(db: Db, tournamentId: string, where: Sql, most: number | null): Promise<Pairing[]> {
  return selectAsJson(
    db,
    sql`SELECT id, round, "matchId", outcome, forfeit, ARRAY[${userIn('firstId')}, ${userIn('secondId')}] AS players,
      CASE WHEN outcome IS NULL THEN "roomId" END AS "roomId"
    FROM "Pairing" WHERE "tournamentId" = ${tournamentId} AND ${where} ORDER BY id DESC LIMIT ${most}`,
  );
}

async function resultsFrom(db: Db, tournamentId: string, cursor?: number): Promise<ResultPage> {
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

async function scoresAmong(db: Db, tournamentId: string, ids: string[]): Promise<HeadToHead> {
  const groups = await db.pairing.groupBy({
    by: ['firstId', 'secondId', 'outcome'],
    where: { tournamentId, firstId: { in: ids }, secondId: { in: ids } },
    _count: true,
    _max: { matchId: true },
  });
  return headToHead(
    groups.flatMap(({ outcome, _count, _max, ...meeting }) =>
      outcome ? { ...meeting, outcome, games: _count, matchId: _max.matchId } : [],
    ),
  );
}

/** Differs after any change to a board. A row's `xmin` names the transaction that last wrote it. */
export async function boardVersion(db: Db, id: string): Promise<string> {
  if (!isId(id)) return '';
  // A user's row is also written whenever they are seen, so theirs would not do.
  const [row] = await db.$statements.alone<{ version: string }>(sql`
    SELECT md5(concat(t.xmin, creator.name, creator.kind,
      (SELECT string_agg(concat(e.xmin, u.name, u.kind), ' ') FROM "Entrant" e JOIN "User" u ON u.id = "userId"
        WHERE "tournamentId" = t.id),
      (SELECT string_agg(p.xmin::text, ' ') FROM "Pairing" p WHERE "tournamentId" = t.id AND outcome IS NULL)
    )) AS version FROM "Tournament" t JOIN "User" creator ON creator.id = "creatorId" WHERE t.id = ${id}`);
  return row?.version ?? '';
}

export async function readBoard(db: Db, tournamentId: string): Promise<Result<TournamentBoard>> {
  const tournament = await findTournament(db, tournamentId);
  if (!tournament.ok) return tournament;
  const entrants = await selectAsJson<Omit<Entrant, 'freeAt'> & { user: User }>(
    db,
    sql`SELECT e.*, ${userIn('userId')} AS "user" FROM "Entrant" e JOIN "User" named ON named.id = "userId"
      WHERE "tournamentId" = ${tournamentId} ORDER BY "nameKey"`,
  );
  const leadersOf = (field: typeof entrants): string[] =>
    field.slice(0, CROSSTABLE_SIZE).map(({ userId }) => userId);
  const byWins = ranked(entrants, ({ wins }) => wins);
  const scored = await scoresAmong(db, tournamentId, leadersOf(byWins));
  const places = ranked(entrants, (player) =>
    FORMATS[tournament.value.format].tiebreak(player, entrants, scored),
  );
  const leaders = leadersOf(places);
  return ok({
    tournament: presentTournament(tournament.value, entrants.length),
    standings: places.map(({ rank, user, active, points, tiebreak, wins, ties, losses }) => ({
      player: user,
      ...{ rank, active, points, tiebreak, wins, ties, losses },
    })),
    crosstable: leaders.map((row) => leaders.map((column) => scored(row, column))),
    playing: await listPairings(db, tournamentId, sql`outcome IS NULL AND "matchId" IS NOT NULL`, null),
    latest: await resultsFrom(db, tournamentId),
  });
}
