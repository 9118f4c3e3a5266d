import { bySeat, opponent, SEATS, type Pair, type Seat } from '../../games/seat';
import { INITIAL_ELO, rate, type EloChange, type Standing } from '../../match/elo';
import type { Transaction } from '../db/database';
import type { MatchHead } from '../matches/live-match';

/** Counts one more game for the player. That locks their rating until the commit, so the ledger chains. */
async function claimStanding(tx: Transaction, userId: string, game: string): Promise<Standing> {
  const { elo, games } = await tx.rating.upsert({
    where: { userId_game: { userId, game } },
    create: { userId, game, elo: INITIAL_ELO, games: 1 },
    update: { games: { increment: 1 } },
  });
  return { elo, games: games - 1 };
}

export async function recordRatings(
  tx: Transaction,
  match: MatchHead,
  winner: Seat | null,
): Promise<Pair<EloChange>> {
  const { game } = match.settings;
  const ids = bySeat((seat) => match.players[seat].id);

  // Every finish locks in the order of the ids, so two of them cannot deadlock.
  const first = ids[0] < ids[1] ? 0 : 1;
  const early = await claimStanding(tx, ids[first], game);
  const late = await claimStanding(tx, ids[opponent(first)], game);
  const standings = bySeat((seat) => (seat === first ? early : late));

  const changes = rate(standings, winner);
  for (const seat of SEATS) {
    await tx.rating.updateMany({ where: { userId: ids[seat], game }, data: { elo: changes[seat].after } });
  }
  await tx.ratingChange.createMany({
    data: SEATS.map((seat) => ({
      userId: ids[seat],
      game,
      number: standings[seat].games + 1,
      matchId: match.id,
      ...changes[seat],
    })),
  });
  return changes;
}
