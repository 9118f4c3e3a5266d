import { GAME_NAMES, type GameName } from '../../../games/registry';
import { sum } from '../../../games/sum';
import { ratingsChannel } from '../../../protocol/channels';
import type { Refunded } from '../../../protocol/moderation';
import { hasProfile, isRegistered } from '../../../protocol/user';
import { notify } from '../../people/inbox/notify';
import type { Actor } from '../../people/moderators/moderation-log';
import { inTurn } from '../../platform/base/slices';
import type { OpenTransaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { pastMatchPages } from '../../play/match-state/past-matches';
import { capGuestPoints, refundPoints } from '../../play/ratings/entries';
import type { Needs } from '../feature';

export type RefundNeeds = Needs<'db' | 'now' | 'push' | 'rooms' | 'moderationLog'>;

/** What one player lost to the cheat in one game, by match. */
interface Claim {
  userId: string;
  game: GameName;
  losses: Map<string, number>;
}

/** Each claim is paid in a transaction of its own, so a refund that was cut short is finished by asking again. */
export class Refunds {
  constructor(private readonly needs: RefundNeeds) {}

  async payVictimsOf(actor: Actor, cheatId: string): Promise<Refunded> {
    const { db, moderationLog } = this.needs;
    const paid = new Set<string>();
    let total = 0;
    for (const claim of await this.claimsOn(cheatId)) {
      const points = await inTurn(() =>
        transact(db, async (tx) => {
          const given = await this.pay(tx, claim);
          if (given > 0 && total === 0)
            await moderationLog.record(tx, actor, { kind: 'refund', playerId: cheatId });
          return given;
        }),
      );
      if (points > 0) paid.add(claim.userId);
      total += points;
    }
    return { players: paid.size, points: total };
  }

  private async claimsOn(cheatId: string): Promise<Iterable<Claim>> {
    const claims = new Map<string, Claim>();
    for await (const matches of pastMatchPages(this.needs.db, cheatId, GAME_NAMES)) {
      for (const { id, game, players, ratings } of matches) {
        const seat = players[0].id === cheatId ? 1 : 0;
        const [userId, change] = [players[seat].id, ratings?.[seat]];
        if (!change || change.after >= change.before) continue;
        const claim = claims.get(userId + game) ?? { userId, game, losses: new Map<string, number>() };
        claims.set(userId + game, claim);
        claim.losses.set(id, change.before - change.after);
      }
    }
    return claims.values();
  }

  /** Gives the points that were still owed. Another cheat is owed none. */
  private async pay(tx: OpenTransaction, { userId, game, losses }: Claim): Promise<number> {
    const { now, push, rooms } = this.needs;
    await lockRows(tx, 'User', userId);
    const { name, kind, isCheat } = await tx.user.findUniqueOrThrow({ where: { id: userId } });
    const player = { id: userId, name, kind };
    if (isCheat || !hasProfile(player)) return 0;

    const owed = await tx.refund.createManyAndReturn({
      data: [...losses.keys()].map((matchId) => ({ matchId })),
      skipDuplicates: true,
      include: { match: { select: { player0Id: true, guest0: true, guest1: true } } },
    });
    if (owed.length === 0) return 0;
    const pointsIn = (refunds: typeof owed): number =>
      sum(refunds, ({ matchId }) => losses.get(matchId) ?? 0);
    const points = pointsIn(owed);
    const asGuest = pointsIn(
      owed.filter(({ match }) => (match.player0Id === userId ? match.guest0 : match.guest1)),
    );

    const { number, before, after } = await refundPoints(tx, { userId, game }, { points, asGuest });
    if (isRegistered(player)) await capGuestPoints(tx, userId);
    await rooms.refreshPlayer(tx, userId);
    await notify(tx, push, [
      { userId, at: now(), facts: { kind: 'refund', player, game, points, entry: number } },
    ]);
    tx.afterCommit(() =>
      Promise.resolve(push(ratingsChannel(game), 'ratings', { changes: [{ player, before, after }] })),
    );
    return points;
  }
}
