import { bySeat } from '../../../games/seat';
import type { EloChanges } from '../../../match/elo';
import type { Unrated } from '../../../match/unrated';
import { USER_FIELDS } from '../../people/users/users';
import type { Match, Prisma, RatingChange } from '../../platform/db/generated/client';
import { storedSettings } from '../../platform/db/stored-settings';
import type { MatchHead } from './live-match';

export const WITH_PLAYERS = { player0: { select: USER_FIELDS }, player1: { select: USER_FIELDS } } as const;

/** What decides how a match's log is played. */
export function rulesOf(
  row: Pick<Match, 'settings' | 'opening' | 'isReturn'>,
): Pick<MatchHead, 'settings' | 'opening'> {
  const { opening: moves, isReturn } = row;
  return { settings: storedSettings(row.settings), opening: moves === null ? null : { moves, isReturn } };
}

export function headOf(row: Prisma.MatchGetPayload<{ include: typeof WITH_PLAYERS }>): MatchHead {
  return {
    id: row.id,
    roomId: row.roomId,
    ...rulesOf(row),
    players: [row.player0, row.player1],
    unrated: [row.unrated0 as Unrated | null, row.unrated1 as Unrated | null],
    guests: [row.guest0, row.guest1],
    startedAt: row.startedAt.getTime(),
  };
}

/** What a match with a result did to the ratings, from its entries in the ledger. */
export function ratingsOf({ id, players, unrated }: MatchHead, ledger: RatingChange[]): EloChanges | null {
  if (!unrated.includes(null)) return null;
  return bySeat((seat) => {
    if (unrated[seat] !== null) return null;
    const entry = ledger.find(({ userId }) => userId === players[seat].id);
    if (!entry) throw new Error(`Match ${id} has a result but no rating change`);
    return { before: entry.before, after: entry.after };
  });
}
