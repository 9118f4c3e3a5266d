import { ok, type Result } from '../../../protocol/refusal';
import { botIdsOf } from '../../people/bots/owned';
import { unlistedKey } from '../../people/users/users';
import type { Alongside, OpenTransaction } from '../../platform/db/db';
import { userRowsOf, type Duties } from '../../platform/duties/duties';
import { TRANSLATORS } from '../../platform/language/wording';
import { placeOnBoards } from '../../play/ratings/boards';
import type { Needs } from '../feature';
import type { BanNotices } from './ban-notices';
import type { Passwords } from './passwords';

/** What is left out stays as an earlier ban had it. */
export interface BanTerms {
  banReason?: string;
  isCheat?: boolean;
}

/** Bans and deletions, which both shut a user out of everything. */
export class Closing {
  constructor(
    private readonly needs: Needs<'db' | 'now' | 'sessions' | 'rooms'>,
    private readonly passwords: Passwords,
    private readonly banNotices: BanNotices,
    private readonly duties: readonly Duties[],
  ) {}

  async delete(userId: string, password: string | undefined): Promise<Result<unknown>> {
    const proved = await this.passwords.prove(userId, password);
    return proved.ok ? ok(await this.remove(userId)) : proved;
  }

  /** The user's bots go first, so a crash leaves none without an owner. The second pass catches any made meanwhile. */
  async remove(userId: string): Promise<void> {
    await this.removeBotsOf(userId);
    await this.shutOut(userId, (tx) => this.erase(tx, userId));
    await this.removeBotsOf(userId);
  }

  /** `first` runs in the ban's transaction, with the user locked. If it returns false, so does this, and there is no ban. */
  ban(userId: string, terms: BanTerms = {}, first?: Alongside): Promise<boolean> {
    return this.shutOut(userId, async (tx) => {
      if ((await first?.(tx)) === false) return false;
      await tx.user.updateMany({
        where: { id: userId, bannedAt: null },
        data: { bannedAt: new Date(this.needs.now()) },
      });
      await tx.user.update({ where: { id: userId }, data: { ...terms, isModerator: false } });
      return this.banNotices.keep(tx, userId);
    });
  }

  async unban(tx: OpenTransaction, userId: string): Promise<void> {
    await tx.user.update({
      where: { id: userId },
      data: { bannedAt: null, banReason: null, isCheat: false },
    });
    await this.banNotices.forget(tx, userId);
    await this.show(tx, userId);
  }

  /** The games end first, so a crash leaves nobody waiting. The second pass catches any that began meanwhile. */
  private async shutOut(userId: string, mark: Alongside): Promise<boolean> {
    await this.withdraw(userId);
    const revoked = await this.needs.sessions.revoke(
      userId,
      {},
      async (tx) => (await mark(tx)) !== false && this.show(tx, userId),
    );
    if (revoked !== null) await this.withdraw(userId);
    return revoked !== null;
  }

  /** Brings whatever lists the user up to date. */
  private async show(tx: OpenTransaction, userId: string): Promise<void> {
    await placeOnBoards(tx, userId);
    await this.needs.rooms.refreshPlayer(tx, userId);
  }

  /** Their bots too, whose tokens end with their own. */
  private async withdraw(userId: string): Promise<void> {
    for (const id of [userId, ...(await botIdsOf(this.needs.db, userId))])
      for (const part of this.duties) await part.withdraw?.(id);
  }

  private async removeBotsOf(ownerId: string): Promise<void> {
    for (const botId of await botIdsOf(this.needs.db, ownerId)) await this.remove(botId);
  }

  /** The user's row stays, nameless, because other people's games and ledgers point to it. */
  private async erase(tx: OpenTransaction, id: string): Promise<void> {
    const name = TRANSLATORS.en('player.unnamed.deleted');
    await tx.user.update({
      where: { id },
      data: {
        kind: 'deleted',
        name,
        nameKey: unlistedKey(id),
        seenAt: null,
        isModerator: false,
        silencedUntil: null,
        silenceReason: null,
        banReason: null,
      },
    });
    for (const { erase } of userRowsOf(this.duties)) if (typeof erase === 'function') await erase(tx, id);
  }
}
