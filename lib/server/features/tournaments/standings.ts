import type { User } from '../../../protocol/resources';
import type { Standing } from '../../../protocol/standings';
import { encountersOf, type AlikeGames, type Encounters } from '../../../tournament/encounters';
import { FORMATS } from '../../../tournament/formats';
import { ranked, type Ranking } from '../../../tournament/ranking';
import type { Contender } from '../../../tournament/tiebreaks';
import type { Transaction } from '../../platform/db/db';
import { jsonRows } from '../../platform/db/json-rows';
import { ALWAYS, sql } from '../../platform/db/sql';
import { cellsOf, type TournamentRecord } from './record';
import { userIn } from './results';

interface Row extends Contender {
  userId: string;
  user: User;
  place: number | null;
}

export interface Standings {
  standings: (Row & Ranking)[];
  /** Null where the tiebreak did not need them. */
  encounters: Encounters | null;
}

/** Of the decided games: all, or those `among` some players. */
export async function readEncounters(
  db: Transaction,
  tournamentId: string,
  among?: readonly string[],
): Promise<Encounters> {
  const isWanted = among ? sql`"firstId" = ANY(${among}) AND "secondId" = ANY(${among})` : ALWAYS;
  return encountersOf(
    await jsonRows<AlikeGames>(
      db,
      sql`SELECT "firstId", "secondId", outcome, count(*) AS games, max("matchId") AS "matchId",
        ARRAY[coalesce(sum(score[1]), 0), coalesce(sum(score[2]), 0)] AS scored
      FROM "Pairing" WHERE "tournamentId" = ${tournamentId} AND outcome IS NOT NULL AND ${isWanted}
      GROUP BY "firstId", "secondId", outcome`,
    ),
  );
}

/** The one ranking, behind the board, the order of pairing and the final places. */
export async function readStandings(db: Transaction, tournament: TournamentRecord): Promise<Standings> {
  const rows = await jsonRows<Row>(
    db,
    sql`SELECT "userId", active, wins, ties, losses, scored, "byeRound", place, ${userIn('userId')} AS "user"
      FROM "Entrant" JOIN "User" named ON named.id = "userId" WHERE "tournamentId" = ${tournament.id} ORDER BY "nameKey"`,
  );
  const tiebreaks = FORMATS[tournament.format].tiebreaks(cellsOf(tournament));
  const encounters = tiebreaks.needsOpposition ? await readEncounters(db, tournament.id) : null;
  return { standings: ranked(rows, tiebreaks, encounters ?? new Map()), encounters };
}

export function presentStanding(tournament: TournamentRecord, row: Row & Ranking): Standing {
  const { rank, user, active, points, tiebreak, wins, ties, losses, byeRound, scored } = row;
  return {
    ...{ rank, player: user, active, points, tiebreak, wins, ties, losses },
    byes: Number(byeRound !== null),
    ...(cellsOf(tournament) !== null && { discs: scored }),
  };
}
