/** Tournaments as anyone may read them. */
import { ok, type Result } from '../../../protocol/refusal';
import type {
  Pairing,
  ResultPage,
  TournamentBoard,
  TournamentPage,
  TournamentQuery,
} from '../../../protocol/tournaments';
import { FORMATS } from '../../../tournament/formats';
import { headToHead, ranked, type HeadToHead } from '../../../tournament/scoring';
import { USER_FIELDS } from '../../people/users/users';
import { cursorAt, olderThan, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Db } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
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

async function listPairings(db: Db, where: Prisma.PairingWhereInput, take?: number): Promise<Pairing[]> {
  const include = { first: { select: USER_FIELDS }, second: { select: USER_FIELDS } };
  const rows = await db.pairing.findMany({ where, include, orderBy: { id: 'desc' }, take });
  return rows.map(({ id, round, first, second, roomId, matchId, outcome, forfeit }) => ({
    ...{ id, round, matchId, outcome, forfeit },
    players: [first, second],
    roomId: outcome === null ? roomId : null,
  }));
}

export async function listResults(
  db: Db,
  tournamentId: string,
  cursor?: number,
): Promise<Result<ResultPage>> {
  const tournament = await findTournament(db, tournamentId);
  if (!tournament.ok) return tournament;
  const where = { tournamentId, outcome: { not: null }, id: { lt: cursor } };
  const [results, next] = pageOf(await listPairings(db, where, PAGE_AND_ONE), ({ id }) => String(id));
  return ok({ results, next });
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

export async function readBoard(db: Db, tournamentId: string): Promise<Result<TournamentBoard>> {
  const tournament = await findTournament(db, tournamentId);
  if (!tournament.ok) return tournament;
  const entrants = await db.entrant.findMany({
    where: { tournamentId },
    include: { user: { select: USER_FIELDS } },
    orderBy: { user: { nameKey: 'asc' } },
  });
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
    playing: await listPairings(db, { tournamentId, outcome: null, matchId: { not: null } }),
  });
}
