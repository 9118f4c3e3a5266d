import type { Pool } from 'pg';
import type { Pair, Seat } from '../../../games/seat';
import { INITIAL_ELO, rate, type RatedPlayer } from '../../../match/elo';
import { hasProfile, USER_KINDS } from '../../../protocol/user';
import { attempt, type Report } from '../../platform/storage/salvage';

const ROWS_A_FETCH = 1000;

const PROFILE_KINDS = USER_KINDS.filter((kind) => hasProfile({ kind })).map((kind) => `'${kind}'`);

const RESULTS = `results AS (
  SELECT id AS "matchId", game, "userId", seat, winner, unrated FROM "Match",
    LATERAL (VALUES (0, "player0Id", unrated0), (1, "player1Id", unrated1)) seats (seat, "userId", unrated)
  WHERE status = 'over')`;

/** Each gives a `finding` for every row that breaks its rule. */
const RULES = {
  'the entries of results': `
    WITH ${RESULTS}
    SELECT format('Match %s has %s entry in the ledger of user %s', "matchId",
      CASE WHEN number IS NULL THEN 'no' ELSE 'an undue' END, "userId") AS finding
    FROM (SELECT * FROM results WHERE unrated IS NULL) due
      FULL JOIN (SELECT * FROM "RatingChange" WHERE "matchId" IS NOT NULL) entries USING ("matchId", "userId", game)
    WHERE number IS NULL OR seat IS NULL`,
  'the ledgers': `
    SELECT format('The %s ledger of user %s breaks at entry %s', game, "userId", number) AS finding FROM (
      SELECT *, lag(number, 1, 0) OVER ledger AS last, lag(after, 1, ${INITIAL_ELO}) OVER ledger AS elo
      FROM "RatingChange" WINDOW ledger AS (PARTITION BY "userId", game ORDER BY number)) entries
    WHERE number <> last + 1 OR before <> elo`,
  // Data of version 0.1.0 has no column for adjustments.
  'the ratings': `
    SELECT format('The %s rating of user %s is not what its ledger ends on', game, "userId") AS finding
    FROM (SELECT *, coalesce((to_jsonb(r) ->> 'adjustments')::int, 0) AS others FROM "Rating" r) ratings FULL JOIN (
      SELECT "userId", game, count(*) AS entries, count("matchId") AS rated, (array_agg(after ORDER BY number DESC))[1] AS last
      FROM "RatingChange" GROUP BY "userId", game) ledgers USING ("userId", game)
    WHERE (elo, games, games + others) IS DISTINCT FROM (coalesce(last, ${INITIAL_ELO}), coalesce(rated, 0), coalesce(entries, 0))`,
  'the records': `
    WITH ${RESULTS}
    SELECT format('The %s wins, losses and ties of user %s are not those of their matches', game, "userId") AS finding
    FROM "Rating" FULL JOIN (
      SELECT "userId", game, count(*) FILTER (WHERE winner = seat) AS won, count(*) FILTER (WHERE winner <> seat) AS lost,
        count(*) FILTER (WHERE winner IS NULL) AS tied
      FROM results GROUP BY "userId", game) counts USING ("userId", game) JOIN "User" ON id = "userId"
    WHERE kind IN (${PROFILE_KINDS.join()})
      AND (wins, losses, ties) IS DISTINCT FROM (coalesce(won, 0), coalesce(lost, 0), coalesce(tied, 0))`,
};

type Entry = RatedPlayer & { after: number };

interface Rated {
  id: string;
  winner: Seat | null;
  /** By seat. A seat that was not rated has none. */
  entries: Pair<Entry | null>;
}

const RATED = `
  WITH entries AS (
    SELECT "matchId", "userId", json_build_object('elo', before, 'after', after,
      'games', row_number() OVER (PARTITION BY "userId", game ORDER BY number) - 1) AS entry
    FROM "RatingChange" WHERE "matchId" IS NOT NULL)
  SELECT id, winner, json_build_array(a.entry, b.entry) AS entries FROM "Match"
    LEFT JOIN entries a ON (a."matchId", a."userId") = (id, "player0Id")
    LEFT JOIN entries b ON (b."matchId", b."userId") = (id, "player1Id")
  WHERE a.entry IS NOT NULL OR b.entry IS NOT NULL`;

/** The rating of a seat that was not rated is not on record, so of the other's change only the direction is known. */
function followsElo({ winner, entries }: Rated): boolean {
  const [first, second] = entries;
  if (first && second)
    return rate([first, second], winner).every(({ after }, seat) => after === entries[seat]?.after);
  return entries.every(
    (entry, seat) =>
      !entry || winner === null || (winner === seat ? entry.after >= entry.elo : entry.after <= entry.elo),
  );
}

/** Holds the results against the ledgers, and the ledgers against the ratings. The database does the joining. */
export async function auditRatings(session: Pool, report: Report): Promise<void> {
  const forEach = (what: string, query: string, see: (row: never) => void): Promise<unknown> =>
    attempt(session, what, report, async (client) => {
      await client.query(`DECLARE audited NO SCROLL CURSOR FOR ${query}`);
      for (
        let rows;
        (rows = (await client.query<never>(`FETCH ${ROWS_A_FETCH} FROM audited`)).rows).length > 0;
      )
        rows.forEach(see);
      await client.query('CLOSE audited');
    });

  await session.query('RESET enable_seqscan');
  for (const [what, query] of Object.entries(RULES))
    await forEach(what, query, ({ finding }: { finding: string }) => report(finding));
  await forEach('the rated matches', RATED, (match: Rated) => {
    if (!followsElo(match)) report(`Match ${match.id} changed a rating by other than Elo’s rule`);
  });
}
