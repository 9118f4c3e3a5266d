import { ok, type Result } from '../../../protocol/refusal';
import { botIdsOf } from '../../people/bots/owned';
import { unlistedKey } from '../../people/users/users';
import type { Alongside, OpenTransaction } from '../../platform/db/db';
import { userRowsOf, type Duties } from '../../platform/duties/duties';
import { TRANSLATORS } from '../../platform/language/wording';
import { placeOnBoards } from '../../play/ratings/boards';
import type { Needs } from '../feature';
import type { Passwords } from './passwords';

/** Bans and deletions, which both shut a user out of everything. */
export class Closing {
  constructor(
    private readonly needs: Needs<'db' | 'now' | 'sessions' | 'rooms'>,
    private readonly passwords: Passwords,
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

  ban(userId: string): Promise<void> {
    const data = { bannedAt: new Date(this.needs.now()), isModerator: false };
    return this.shutOut(userId, (tx) => tx.user.update({ where: { id: userId }, data }));
  }

  unban(userId: string): Promise<void> {
    return this.needs.db.$transaction(async (tx) => {
      await tx.user.update({ where: { id: userId }, data: { bannedAt: null } });
      await placeOnBoards(tx, userId);
    });
  }

  /** The games end first, so a crash leaves nobody waiting. The second pass catches any that began meanwhile. */
  private async shutOut(userId: string, mark: Alongside): Promise<void> {
    await this.withdraw(userId);
    await this.needs.sessions.revoke(userId, {}, async (tx) => {
      await mark(tx);
      await placeOnBoards(tx, userId);
      await this.needs.rooms.refreshPlayer(tx, userId);
    });
    await this.withdraw(userId);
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
      data: { kind: 'deleted', name, nameKey: unlistedKey(id), seenAt: null, isModerator: false },
    });
    for (const { erase } of userRowsOf(this.duties)) if (typeof erase === 'function') await erase(tx, id);
  }
}
