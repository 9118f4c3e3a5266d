import { bySeat, opponent, SEATS, type Pair, type Seat } from '../../../games/seat';
import { INITIAL_ELO, rate, type EloChange, type EloChanges } from '../../../match/elo';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import { hasProfile } from '../../../protocol/user';
import type { Alongside, Db } from '../../platform/db/db';
import type { Rating, RatingChange } from '../../platform/db/generated/client';
import { insertRows, raw, sql, type Sql } from '../../platform/db/sql';
import type { MatchHead } from '../match-state/live-match';
import { placeOnBoards } from './boards';
import { guestCap, nextEntry, type Balance } from './entries';

type Before = Balance & Pick<Rating, 'rivals'> & { isGuest: boolean };

/** A player's rating after a match, with the wins, losses and ties of that match alone. */
type Addition = Omit<Rating, 'board'>;

/** What a result does to its players. Its write fails if either has been rated since, and the caller then tries again. */
export interface Posting {
  /** Null when no rating was at stake. */
  changes: EloChanges | null;
  additions: readonly Addition[];
  entries: readonly RatingChange[];
  alongside: readonly Alongside[];
}

export const NO_POSTING: Posting = { changes: null, additions: [], entries: [], alongside: [] };

const UNPLAYED = { elo: INITIAL_ELO, games: 0, adjustments: 0, guestPoints: 0, rivals: [], isGuest: false };

async function readRatings(db: Db, { players, settings: { game } }: MatchHead): Promise<Pair<Before>> {
  const statement = sql`
    SELECT "userId", game, elo, games, adjustments, "guestPoints", rivals,
      (SELECT kind = 'guest' FROM "User" WHERE id = "userId") AS "isGuest"
    FROM "Rating" WHERE "userId" IN (${players[0].id}, ${players[1].id}) AND game = ${game}`;
  const rows = await db.$statements.grouped<Before>(() => statement);
  return bySeat(
    (seat) =>
      rows.find(({ userId }) => userId === players[seat].id) ?? {
        ...UNPLAYED,
        userId: players[seat].id,
        game,
      },
  );
}

function postSeat(
  { id: matchId, players, guests }: MatchHead,
  seat: Seat,
  winner: Seat | null,
  { isGuest, ...before }: Before,
  change: EloChange | null,
): { addition: Addition; entries: RatingChange[] } {
  const { elo, games, guestPoints, rivals } = before;
  const other = players[opponent(seat)];
  const isRanked = change !== null && !guests[opponent(seat)];
  const isNewRival = isRanked && rivals.length < RIVALS_TO_RANK && !rivals.includes(other.id);
  const counted = {
    ...before,
    rivals: isNewRival ? [...rivals, other.id] : rivals,
    wins: Number(winner === seat),
    losses: Number(winner === opponent(seat)),
    ties: Number(winner === null),
    rankedWins: Number(isRanked && winner === seat),
  };
  if (!change) return { addition: counted, entries: [] };

  const entry = nextEntry(before, change.after, { matchId });
  const rated = {
    ...counted,
    elo: change.after,
    games: games + 1,
    guestPoints: guestPoints + (guests[seat] ? change.after - elo : 0),
  };
  // Someone who registers in mid-game goes on winning as a guest.
  const capped = isGuest ? null : guestCap(rated);
  return capped
    ? { addition: capped.balance, entries: [entry, capped.entry] }
    : { addition: rated, entries: [entry] };
}

/** Works out a result's effect on both records, and on the ratings that were at stake. It writes nothing. */
export async function postResult(db: Db, match: MatchHead, winner: Seat | null): Promise<Posting> {
  const { players, settings, unrated } = match;
  const seats = SEATS.filter((seat) => hasProfile(players[seat]) || unrated[seat] === null);
  if (seats.length === 0) return NO_POSTING;
  // Every finish writes in the order of the ids, so two of them cannot deadlock.
  if (players[0].id > players[1].id) seats.reverse();

  const before = await readRatings(db, match);
  const rated = rate(before, winner);
  const changes = bySeat((seat) => (unrated[seat] === null ? rated[seat] : null));
  const posted = bySeat((seat) => postSeat(match, seat, winner, before[seat], changes[seat]));
  return {
    changes: unrated.includes(null) ? changes : null,
    additions: seats.map((seat) => posted[seat].addition),
    entries: seats.flatMap((seat) => posted[seat].entries),
    alongside: seats
      .filter((seat) => before[seat].rivals.length < RIVALS_TO_RANK)
      .filter((seat) => posted[seat].addition.rivals.length === RIVALS_TO_RANK)
      .map((seat) => (tx) => placeOnBoards(tx, players[seat].id, [settings.game])),
  };
}

const SET_IF_RATED = raw(
  ['elo', 'games', 'adjustments', '"guestPoints"', 'rivals']
    .map(
      (column) =>
        `${column} = CASE WHEN EXCLUDED.games > old.games THEN EXCLUDED.${column} ELSE old.${column} END`,
    )
    .join(),
);

/** The counts add up in any order. Only a rated match, which the ledger has put in order, sets the rest. */
export function addToRecords({ additions }: Posting, when: Sql): Sql {
  return insertRows(
    'Rating',
    additions,
    when,
    sql`
    ON CONFLICT ("userId", game) DO UPDATE SET
      wins = old.wins + EXCLUDED.wins, losses = old.losses + EXCLUDED.losses, ties = old.ties + EXCLUDED.ties,
      "rankedWins" = old."rankedWins" + EXCLUDED."rankedWins",
      ${SET_IF_RATED}`,
  );
}

/** Fails as a unique violation if either player has had another entry since the ratings were read. */
export function insertEntries({ entries }: Posting, when: Sql): Sql {
  return insertRows('RatingChange', entries, when);
}
