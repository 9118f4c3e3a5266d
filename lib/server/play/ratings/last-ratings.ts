import { bySeat, type Pair, type Seat } from '../../../games/seat';
import { INITIAL_ELO } from '../../../match/elo';
import { cacheOf } from '../../platform/base/cache';
import type { Rating } from '../../platform/db/generated/client';
import { sql } from '../../platform/db/sql';
import type { Platform } from '../../platform/platform';
import type { MatchHead } from '../match-state/live-match';
import type { Balance } from './entries';

export type LastRating = Balance & Pick<Rating, 'rivals'> & { isGuest: boolean };

const UNPLAYED = { elo: INITIAL_ELO, games: 0, adjustments: 0, guestPoints: 0, rivals: [] };
const MOST_KEPT = 20_000;

/**
 * The ratings that a match's ending starts from. Those that this node wrote last are remembered, which saves the ending a
 * round trip. They are only a hint: if either player has had another entry since, the ledger's key refuses the write.
 */
export class LastRatings {
  private readonly byUser = cacheOf<LastRating>(MOST_KEPT);
  private isTrusted = true;

  constructor(private readonly needs: Pick<Platform, 'db' | 'bulletins'>) {
    needs.bulletins.posted.on('player-changed', (userId) => this.byUser.delete(userId));
  }

  read(match: MatchHead): Pair<LastRating> | Promise<Pair<LastRating>> {
    const [first, second] = bySeat((seat) => this.recall(match, seat));
    return first && second ? [first, second] : this.select(match);
  }

  remember(ratings: readonly LastRating[]): void {
    if (!this.isTrusted) return;
    for (const { userId, game, elo, games, adjustments, guestPoints, rivals, isGuest } of ratings)
      this.byUser.set(userId, { userId, game, elo, games, adjustments, guestPoints, rivals, isGuest });
  }

  /** Once another node has been seen to write ratings, hints would fail often, and each failure undoes a group commit. */
  distrust(): void {
    this.isTrusted = false;
    this.byUser.clear();
  }

  /** A seat that is not rated gets no entry, so no key would find its hint out of date. */
  private recall({ players, settings, unrated }: MatchHead, seat: Seat): LastRating | null {
    const known = this.byUser.get(players[seat].id);
    return unrated[seat] === null && known?.game === settings.game ? known : null;
  }

  private async select({ players, settings: { game } }: MatchHead): Promise<Pair<LastRating>> {
    const statement = sql`
      SELECT "userId", game, elo, games, adjustments, "guestPoints", rivals,
        (SELECT kind = 'guest' FROM "User" WHERE id = "userId") AS "isGuest"
      FROM "Rating" WHERE "userId" IN (${players[0].id}, ${players[1].id}) AND game = ${game}`;
    const rows = await this.needs.db.$statements.grouped<LastRating>(() => statement);
    return bySeat((seat) => {
      const { id: userId, kind } = players[seat];
      return (
        rows.find((row) => row.userId === userId) ?? { ...UNPLAYED, userId, game, isGuest: kind === 'guest' }
      );
    });
  }
}
