import { bySeat, opponent, SEATS, type Pair, type Seat } from '../../../games/seat';
import { INITIAL_ELO, rate, type EloChange, type EloChanges } from '../../../match/elo';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import { hasProfile, isRegistered } from '../../../protocol/user';
import type { Alongside, Db } from '../../platform/db/db';
import type { Rating, RatingChange } from '../../platform/db/generated/client';
import { insertRows, sql, type Sql } from '../../platform/db/sql';
import type { MatchHead } from '../match-state/live-match';
import { placeOnBoards } from './boards';

type Standing = Pick<Rating, 'elo' | 'games' | 'rivals'>;

/** A player's standing after a match, with its counts of that match alone. */
type Addition = Omit<Rating, 'board'>;

/** What a result does to its players. It holds for as long as the numbers of its entries are free. */
export interface Posting {
  /** Null when no rating was at stake. */
  changes: EloChanges | null;
  additions: readonly Addition[];
  entries: readonly RatingChange[];
  alongside: readonly Alongside[];
}

export const NO_POSTING: Posting = { changes: null, additions: [], entries: [], alongside: [] };

const NO_RECORD: Standing = { elo: INITIAL_ELO, games: 0, rivals: [] };

async function readStandings(db: Db, { players, settings }: MatchHead): Promise<Pair<Standing>> {
  const statement = sql`
    SELECT "userId", elo, games, rivals FROM "Rating"
    WHERE "userId" IN (${players[0].id}, ${players[1].id}) AND game = ${settings.game}`;
  const rows = await db.$statements.grouped<Standing & { userId: string }>(() => statement);
  return bySeat((seat) => rows.find(({ userId }) => userId === players[seat].id) ?? NO_RECORD);
}

function additionOf(
  { players, settings }: MatchHead,
  seat: Seat,
  winner: Seat | null,
  { elo, games, rivals }: Standing,
  change: EloChange | null,
): Addition {
  const other = players[opponent(seat)];
  const isRanked = change !== null && isRegistered(other);
  const isNewRival = isRanked && rivals.length < RIVALS_TO_RANK && !rivals.includes(other.id);
  return {
    userId: players[seat].id,
    game: settings.game,
    elo: change?.after ?? elo,
    games: change ? games + 1 : games,
    rivals: isNewRival ? [...rivals, other.id] : rivals,
    wins: Number(winner === seat),
    losses: Number(winner === opponent(seat)),
    ties: Number(winner === null),
    rankedWins: Number(isRanked && winner === seat),
  };
}

/** Works out a result's effect on both records, and on the ratings that were at stake. It writes nothing. */
export async function postResult(db: Db, match: MatchHead, winner: Seat | null): Promise<Posting> {
  const { id: matchId, players, settings, unrated } = match;
  const seats = SEATS.filter((seat) => hasProfile(players[seat]) || unrated[seat] === null);
  if (seats.length === 0) return NO_POSTING;
  // Every finish writes in the order of the ids, so two of them cannot deadlock.
  if (players[0].id > players[1].id) seats.reverse();

  const standings = await readStandings(db, match);
  const rated = rate(standings, winner);
  const changes = bySeat((seat) => (unrated[seat] === null ? rated[seat] : null));
  const additions = bySeat((seat) => additionOf(match, seat, winner, standings[seat], changes[seat]));
  return {
    changes: unrated.includes(null) ? changes : null,
    additions: seats.map((seat) => additions[seat]),
    entries: seats.flatMap((seat) => {
      const { userId, game, games: number } = additions[seat];
      return changes[seat] ? { userId, game, number, matchId, ...changes[seat] } : [];
    }),
    alongside: seats
      .filter((seat) => standings[seat].rivals.length < RIVALS_TO_RANK)
      .filter((seat) => additions[seat].rivals.length === RIVALS_TO_RANK)
      .map((seat) => (tx) => placeOnBoards(tx, players[seat].id, [settings.game])),
  };
}

/** The counts add up in any order. Only a rated match, which the ledger has put in order, sets the standing. */
export function addToRecords({ additions }: Posting, when: Sql): Sql {
  return insertRows(
    'Rating',
    additions,
    when,
    sql`
    ON CONFLICT ("userId", game) DO UPDATE SET
      wins = old.wins + EXCLUDED.wins, losses = old.losses + EXCLUDED.losses, ties = old.ties + EXCLUDED.ties,
      "rankedWins" = old."rankedWins" + EXCLUDED."rankedWins",
      games = GREATEST(old.games, EXCLUDED.games),
      elo = CASE WHEN EXCLUDED.games > old.games THEN EXCLUDED.elo ELSE old.elo END,
      rivals = CASE WHEN EXCLUDED.games > old.games THEN EXCLUDED.rivals ELSE old.rivals END`,
  );
}

/** Fails as a unique violation if either player has finished another rated match since the standings were read. */
export function insertEntries({ entries }: Posting, when: Sql): Sql {
  return insertRows('RatingChange', entries, when);
}
