import type { User } from '../../../protocol/resources';
import type { Standing } from '../../../protocol/standings';
import { encountersOf, type AlikeGames, type Encounters } from '../../../tournament/encounters';
import { FORMATS } from '../../../tournament/formats';
import { ranked, type Ranking } from '../../../tournament/ranking';
import { TIEBREAKS, type Contender, type Tiebreaks } from '../../../tournament/tiebreaks';
import { USER_COLUMNS } from '../../people/users/users';
import type { Db } from '../../platform/db/db';
import { jsonRows, type RowReader } from '../../platform/db/json-rows';
import { sql } from '../../platform/db/sql';
import { cellsOf, type TournamentRecord } from './record';

interface Row extends Contender {
  userId: string;
  user: User;
  place: number | null;
  isCheat: boolean;
}

export interface Standings {
  standings: (Row & Ranking)[];
  /** Null where the tiebreak did not need them. */
  encounters: Encounters | null;
}

export function tiebreaksOf(tournament: TournamentRecord): Tiebreaks {
  const cells = cellsOf(tournament);
  return TIEBREAKS[FORMATS[tournament.format].tiebreak(cells !== null)](cells ?? 0);
}

/** The database is held for a few milliseconds by so many. */
const GAMES_AT_ONCE = 400;

async function readAllEncounters(read: RowReader, tournamentId: string): Promise<Encounters> {
  const games: (AlikeGames & { id: number })[] = [];
  for (let isLast = false; !isLast;) {
    const page = await read<(typeof games)[number]>(
      sql`SELECT id, "firstId", "secondId", outcome, 1 AS games, "matchId",
        ARRAY[coalesce(score[1], 0), coalesce(score[2], 0)] AS scored
      FROM "Pairing" WHERE "tournamentId" = ${tournamentId} AND outcome IS NOT NULL AND id > ${games.at(-1)?.id ?? 0}::int
      ORDER BY id LIMIT ${GAMES_AT_ONCE}::int`,
    );
    games.push(...page);
    isLast = page.length < GAMES_AT_ONCE;
  }
  return encountersOf(games);
}

/** An arena may have any number of games, so the database adds them up. */
export async function readEncountersAmong(
  db: Db,
  tournamentId: string,
  userIds: readonly string[],
): Promise<Encounters> {
  return encountersOf(
    await jsonRows<AlikeGames>(
      db,
      sql`SELECT "firstId", "secondId", outcome, count(*) AS games, max("matchId") AS "matchId",
        ARRAY[coalesce(sum(score[1]), 0), coalesce(sum(score[2]), 0)] AS scored
      FROM "Pairing" WHERE "tournamentId" = ${tournamentId} AND outcome IS NOT NULL
        AND "firstId" = ANY(${userIds}) AND "secondId" = ANY(${userIds})
      GROUP BY "firstId", "secondId", outcome`,
    ),
  );
}

/** The one ranking, behind the board, the order of pairing and the final places. */
export async function readStandings(read: RowReader, tournament: TournamentRecord): Promise<Standings> {
  // The OFFSET makes it look up each user, where a join might go through all that the site has.
  const rows = await read<Row>(
    sql`SELECT "userId", active, wins, ties, losses, scored, "byeRound", place, "isCheat", (SELECT to_json(shown) FROM (SELECT ${USER_COLUMNS}) shown) AS "user"
      FROM "Entrant", LATERAL (SELECT * FROM "User" WHERE id = "userId" OFFSET 0) u
      WHERE "tournamentId" = ${tournament.id} ORDER BY "nameKey"`,
  );
  const tiebreaks = tiebreaksOf(tournament);
  const encounters = tiebreaks.needsOpposition ? await readAllEncounters(read, tournament.id) : null;
  return { standings: ranked(rows, tiebreaks, encounters ?? new Map()), encounters };
}

export function presentStanding(tournament: TournamentRecord, row: Row & Ranking): Standing {
  const { rank, place, user, active, points, tiebreak, wins, ties, losses, byeRound, scored, isCheat } = row;
  return {
    ...{ rank, place, player: user, active, points, tiebreak, wins, ties, losses },
    byes: Number(byeRound !== null),
    cheated: isCheat,
    ...(cellsOf(tournament) !== null && { discs: scored }),
  };
}
