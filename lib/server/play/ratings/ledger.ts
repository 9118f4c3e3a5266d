import { bySeat, opponent, SEATS, type Seat } from '../../../games/seat';
import { rate, type EloChange, type EloChanges } from '../../../match/elo';
import { RIVALS_TO_RANK } from '../../../protocol/limits';
import { hasProfile } from '../../../protocol/user';
import type { Alongside } from '../../platform/db/db';
import type { Rating, RatingChange } from '../../platform/db/generated/client';
import { insertRows, raw, sql, type Sql } from '../../platform/db/sql';
import type { MatchHead } from '../match-state/live-match';
import { placeOnBoards } from './boards';
import { guestCap, nextEntry } from './entries';
import type { LastRatings, LastRating } from './last-ratings';

/** A player's rating after a match, with the wins, losses and ties of that match alone. */
type Addition = Omit<Rating, 'board'>;

/** What a result does to its players. Its write fails if either has been rated since, and the caller then tries again. */
export interface Posting {
  /** Null when no rating was at stake. */
  changes: EloChanges | null;
  additions: readonly Addition[];
  entries: readonly RatingChange[];
  alongside: readonly Alongside[];
  /** The ratings that will stand once it has been written. */
  leaves: readonly LastRating[];
}

export const NO_POSTING: Posting = { changes: null, additions: [], entries: [], alongside: [], leaves: [] };

function postSeat(
  { id: matchId, players, guests }: MatchHead,
  seat: Seat,
  winner: Seat | null,
  { isGuest, ...before }: LastRating,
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
    rankedGames: Number(isRanked),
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
export async function postResult(last: LastRatings, match: MatchHead, winner: Seat | null): Promise<Posting> {
  const { players, settings, unrated } = match;
  const seats = SEATS.filter((seat) => hasProfile(players[seat]) || unrated[seat] === null);
  if (seats.length === 0) return NO_POSTING;
  // Every finish writes in the order of the ids, so two of them cannot deadlock.
  if (players[0].id > players[1].id) seats.reverse();

  const before = await last.read(match);
  const rated = rate(before, winner);
  const changes = bySeat((seat) => (unrated[seat] === null ? rated[seat] : null));
  const posted = bySeat((seat) => postSeat(match, seat, winner, before[seat], changes[seat]));
  return {
    changes: unrated.includes(null) ? changes : null,
    additions: seats.map((seat) => posted[seat].addition),
    entries: seats.flatMap((seat) => posted[seat].entries),
    leaves: seats
      .filter((seat) => changes[seat])
      .map((seat) => ({ ...posted[seat].addition, isGuest: before[seat].isGuest })),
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
      "rankedWins" = old."rankedWins" + EXCLUDED."rankedWins", "rankedGames" = old."rankedGames" + EXCLUDED."rankedGames",
      ${SET_IF_RATED}`,
  );
}

/** Fails as a unique violation if either player has had another entry since the ratings were read. */
export function insertEntries({ entries }: Posting, when: Sql): Sql {
  return insertRows('RatingChange', entries, when);
}
