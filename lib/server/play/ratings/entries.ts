import { MOST_GUEST_POINTS } from '../../../protocol/limits';
import type { AdjustmentReason } from '../../../protocol/players';
import type { Transaction } from '../../platform/db/db';
import type { Rating, RatingChange } from '../../platform/db/generated/client';

/** A rating as the last entry of its ledger left it. */
export type Balance = Pick<Rating, 'userId' | 'game' | 'elo' | 'games' | 'adjustments' | 'guestPoints'>;

/** The ledger's next entry. Its number is its key, so of two writers who read the same balance one fails. */
export function nextEntry(
  { userId, game, elo, games, adjustments }: Balance,
  after: number,
  cause: { matchId: string } | { reason: AdjustmentReason },
): RatingChange {
  return {
    userId,
    game,
    number: games + adjustments + 1,
    matchId: null,
    reason: null,
    ...cause,
    before: elo,
    after,
  };
}

interface Adjusted<T> {
  entry: RatingChange;
  balance: T;
}

/** Takes back what a registered player has won as a guest beyond the most. Null if there is no such excess. */
export function guestCap<T extends Balance>(balance: T): Adjusted<T> | null {
  const { elo, adjustments, guestPoints } = balance;
  if (guestPoints <= MOST_GUEST_POINTS) return null;
  const entry = nextEntry(balance, elo - guestPoints + MOST_GUEST_POINTS, { reason: 'registration' });
  return {
    entry,
    balance: { ...balance, elo: entry.after, adjustments: adjustments + 1, guestPoints: MOST_GUEST_POINTS },
  };
}

/**
 * Writes an entry that belongs to no match, and says whether its number was still free. Like a match's ending, it takes
 * the entry's key first, so the two cannot deadlock.
 */
async function adjust(tx: Transaction, { entry, balance }: Adjusted<Balance>): Promise<boolean> {
  const { userId, game, elo, adjustments, guestPoints } = balance;
  const { count } = await tx.ratingChange.createMany({ data: entry, skipDuplicates: true });
  if (count === 1)
    await tx.rating.updateMany({ where: { userId, game }, data: { elo, adjustments, guestPoints } });
  return count === 1;
}

/** For a user who is registering, or has. */
export async function capGuestPoints(tx: Transaction, userId: string): Promise<void> {
  for (;;) {
    const rating = await tx.rating.findFirst({ where: { userId, guestPoints: { gt: MOST_GUEST_POINTS } } });
    const capped = rating && guestCap(rating);
    if (!capped) return;
    await adjust(tx, capped);
  }
}

/** Gives points back. Those of them that were lost as a guest count as a guest's again. */
export async function refundPoints(
  tx: Transaction,
  key: Pick<Balance, 'userId' | 'game'>,
  lost: { points: number; asGuest: number },
): Promise<RatingChange> {
  for (;;) {
    const rating = await tx.rating.findUniqueOrThrow({ where: { userId_game: key } });
    const entry = nextEntry(rating, rating.elo + lost.points, { reason: 'refund' });
    const balance = {
      ...rating,
      elo: entry.after,
      adjustments: rating.adjustments + 1,
      guestPoints: rating.guestPoints + lost.asGuest,
    };
    if (await adjust(tx, { entry, balance })) return entry;
  }
}
