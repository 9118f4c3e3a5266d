import { MINUTE_MS } from '../../../match/durations';
import type { Ban, Refunded, Renaming, Silence } from '../../../protocol/moderation';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type { NotificationFacts } from '../../../protocol/social';
import { spanOf } from '../../../protocol/span';
import { hasProfile } from '../../../protocol/user';
import { notify } from '../../people/inbox/notify';
import type { Actor, NewAct } from '../../people/moderators/moderation-log';
import { claimName } from '../../people/users/users';
import type { OpenTransaction } from '../../platform/db/db';
import type { ChatMessage } from '../../platform/db/generated/client';
import { holdsSecrets } from '../../play/room-state/seated';
import type { Accounts } from '../accounts/accounts';
import type { Chat } from '../chat/chat';
import { heldBackAmong } from '../chat/held-back';
import type { Needs } from '../feature';
import type { Reports } from '../reports/reports';
import type { Tournaments } from '../tournaments/tournaments';
import { Refunds, type RefundNeeds } from './refunds';
import { actOn, findTarget } from './targets';

export type SanctionNeeds = RefundNeeds & Needs<'invitations'>;

export interface Neighbours {
  accounts: Accounts;
  chat: Chat;
  reports: Reports;
  tournaments: Tournaments;
}

type News = Omit<Extract<NotificationFacts, { kind: 'moderated' }>, 'kind' | 'actId'>;

/** All that a moderator or the operator can do to a player. Each act commits with its entry in the log. */
export class Sanctions {
  private readonly refunds: Refunds;

  constructor(
    private readonly needs: SanctionNeeds,
    private readonly features: Neighbours,
  ) {
    this.refunds = new Refunds(needs);
  }

  /** Of a ban that stands, it changes what is given. */
  async ban(
    actor: Actor,
    playerId: string,
    { reason, cheating, refund }: Ban,
  ): Promise<Result<{ refunded: Refunded }>> {
    const { accounts, reports, tournaments } = this.features;
    const isCheat = cheating ?? (refund || reason?.toLowerCase() === 'cheating' ? true : undefined);
    // A ban starts by ending the player's games, so it is checked before that, and again once they are locked.
    const target = await findTarget(this.needs.db, actor, playerId);
    if (!target.ok) return target;
    const isBanned = await accounts.closing.ban(playerId, { banReason: reason, isCheat }, async (tx) => {
      const locked = await findTarget(tx, actor, playerId);
      if (!locked.ok) return false;
      const { bannedAt, banReason, isCheat: wasCheat } = locked.value;
      const kind = (isCheat ?? wasCheat) ? 'ban-cheat' : 'ban';
      if (!bannedAt || (reason ?? banReason) !== banReason || (isCheat ?? wasCheat) !== wasCheat)
        await this.needs.moderationLog.record(tx, actor, { kind, playerId, text: reason });
      await this.needs.invitations.revokeUsedBy(tx, actor, playerId);
      return reports.queue.closeAll(tx, actor, { playerId }, 'upheld');
    });
    if (!isBanned) return refuse('is-a-moderator');
    await tournaments.placeAnew(playerId);
    return ok({
      refunded: refund ? await this.refunds.payVictimsOf(actor, playerId) : { players: 0, points: 0 },
    });
  }

  async unban(actor: Actor, playerId: string, reason?: string): Promise<Result<unknown>> {
    const lifted = await actOn(this.needs.db, actor, playerId, async (tx, player) => {
      if (!player.bannedAt) return ok(null);
      await this.features.accounts.closing.unban(tx, playerId);
      return ok(await this.tell(tx, actor, player, { act: 'unban', reason }));
    });
    if (lifted.ok) await this.features.tournaments.placeAnew(playerId);
    return lifted;
  }

  /** It replaces any silence that stands. */
  silence(actor: Actor, playerId: string, { minutes, reason }: Silence): Promise<Result<unknown>> {
    return actOn(this.needs.db, actor, playerId, async (tx, player) => {
      if (!hasProfile(player)) return refuse('player-not-found');
      const until = new Date(this.needs.now() + minutes * MINUTE_MS);
      await tx.user.update({
        where: { id: playerId },
        data: { silencedUntil: until, silenceReason: reason },
      });
      return ok(
        await this.tell(
          tx,
          actor,
          player,
          { act: 'silence', reason, ...spanOf(minutes * MINUTE_MS) },
          { until },
        ),
      );
    });
  }

  unsilence(actor: Actor, playerId: string): Promise<Result<unknown>> {
    return actOn(this.needs.db, actor, playerId, async (tx, player) => {
      if ((player.silencedUntil?.getTime() ?? 0) <= this.needs.now()) return ok(null);
      await tx.user.update({ where: { id: playerId }, data: { silencedUntil: null, silenceReason: null } });
      return ok(await this.tell(tx, actor, player, { act: 'unsilence' }));
    });
  }

  async rename(actor: Actor, playerId: string, { name, reason }: Renaming): Promise<Result<{ user: User }>> {
    const claimed = await claimName(name, (names) =>
      actOn(this.needs.db, actor, playerId, async (tx, player) => {
        if (!hasProfile(player)) return refuse('player-not-found');
        const user = await this.features.accounts.setName(tx, playerId, names);
        const text = [`${player.name} → ${name}`, reason].join('\n').trim();
        if (name !== player.name)
          await this.tell(tx, actor, player, { act: 'rename', name, reason }, { text });
        return ok({ user });
      }),
    );
    return claimed.ok ? claimed.value : claimed;
  }

  async deleteLine(actor: Actor, messageId: number): Promise<Result<unknown>> {
    const { db } = this.needs;
    const line = await db.chatMessage.findUnique({ where: { id: messageId } });
    if (!line) return refuse('message-not-found');
    const text = (await this.mayLog(actor, line)) ? line.text : undefined;
    return actOn(db, actor, line.userId, async (tx, author) => {
      if (!(await this.features.chat.remove(tx, line))) return refuse('message-not-found');
      return ok(await this.tell(tx, actor, author, { act: 'delete-line' }, { text }));
    });
  }

  resetLink(actor: Actor, playerId: string): Promise<Result<{ path: string; expiresAt: Date }>> {
    return actOn(this.needs.db, actor, playerId, async (tx) => {
      if ((await tx.account.count({ where: { userId: playerId } })) === 0) return refuse('no-account');
      if (actor !== null && (await holdsSecrets(tx, playerId))) return refuse('holds-secrets');
      await this.needs.moderationLog.record(tx, actor, { kind: 'reset-link', playerId });
      return ok(await this.features.accounts.links.handOut(tx, playerId, actor));
    });
  }

  /** Ids are easy to guess, so the log must not show a moderator a line that they could not have read. */
  private async mayLog(actor: Actor, line: ChatMessage): Promise<boolean> {
    const { db } = this.needs;
    if ((await heldBackAmong(db, [line]))(line)) return false;
    if (
      actor === null ||
      (await db.quotedLine.count({ where: { userId: line.userId, messageId: line.id } })) > 0
    )
      return true;
    return (await this.features.chat.quoteLine(line.id, line.userId, actor)).ok;
  }

  /** Logs an act, and tells its player. */
  private async tell(
    tx: OpenTransaction,
    actor: Actor,
    player: User,
    news: News,
    more: Pick<NewAct, 'text' | 'until'> = {},
  ): Promise<void> {
    const { now, push, moderationLog } = this.needs;
    const actId = await moderationLog.record(tx, actor, {
      kind: news.act,
      playerId: player.id,
      text: news.reason,
      ...more,
    });
    if (hasProfile(player))
      await notify(tx, push, [
        { userId: player.id, at: now(), facts: { kind: 'moderated', actId, ...news } },
      ]);
  }
}
