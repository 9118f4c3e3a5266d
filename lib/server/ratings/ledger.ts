import { bySeat, opponent, SEATS, type Seat } from '../../games/seat';
import { INITIAL_ELO, rate, type EloChanges, type Standing } from '../../match/elo';
import { RIVALS_TO_RANK } from '../../protocol/limits';
import { hasProfile, isRegistered } from '../../protocol/user';
import type { Transaction } from '../db/database';
import type { MatchHead } from '../matches/live-match';
import { placeOnBoards } from './leaderboards';

type Held = Standing & { rivals: string[] };

const NO_RECORD: Held = { elo: INITIAL_ELO, games: 0, rivals: [] };

/** Adds the match to a player's record. That locks their rating until the commit, so the ledger chains. */
async function hold(tx: Transaction, match: MatchHead, seat: Seat, winner: Seat | null): Promise<Held> {
  const player = match.players[seat];
  if (!hasProfile(player)) return NO_RECORD;
  const key = { userId: player.id, game: match.settings.game };
  const outcome = winner === null ? 'ties' : winner === seat ? 'wins' : 'losses';
  return tx.rating.upsert({
    where: { userId_game: key },
    create: { ...key, ...NO_RECORD, [outcome]: 1 },
    update: { [outcome]: { increment: 1 } },
    select: { elo: true, games: true, rivals: true },
  });
}

async function moveRating(
  tx: Transaction,
  { players, settings }: MatchHead,
  seat: Seat,
  { rivals, elo, hasWon }: { rivals: string[]; elo: number; hasWon: boolean },
): Promise<void> {
  const userId = players[seat].id;
  const other = players[opponent(seat)];
  const isNewRival = isRegistered(other) && rivals.length < RIVALS_TO_RANK && !rivals.includes(other.id);
  await tx.rating.updateMany({
    where: { userId, game: settings.game },
    data: {
      elo,
      games: { increment: 1 },
      rankedWins: { increment: Number(hasWon && isRegistered(other)) },
      rivals: isNewRival ? [...rivals, other.id] : undefined,
    },
  });
  if (isNewRival && rivals.length + 1 === RIVALS_TO_RANK) await placeOnBoards(tx, userId, [settings.game]);
}

/** Enters a result in both records, and moves the ratings that were at stake. Null when none was. */
export async function recordResult(
  tx: Transaction,
  match: MatchHead,
  winner: Seat | null,
): Promise<EloChanges | null> {
  const { players, settings, unrated } = match;

  // Every finish locks in the order of the ids, so two of them cannot deadlock.
  const first = players[0].id < players[1].id ? 0 : 1;
  const early = await hold(tx, match, first, winner);
  const late = await hold(tx, match, opponent(first), winner);
  const held = bySeat((seat) => (seat === first ? early : late));

  const rated = SEATS.filter((seat) => unrated[seat] === null);
  if (rated.length === 0) return null;
  const changes = rate(held, winner);
  for (const seat of rated) {
    await moveRating(tx, match, seat, { ...held[seat], elo: changes[seat].after, hasWon: winner === seat });
  }
  await tx.ratingChange.createMany({
    data: rated.map((seat) => ({
      userId: players[seat].id,
      game: settings.game,
      number: held[seat].games + 1,
      matchId: match.id,
      ...changes[seat],
    })),
  });
  return bySeat((seat) => (rated.includes(seat) ? changes[seat] : null));
}
