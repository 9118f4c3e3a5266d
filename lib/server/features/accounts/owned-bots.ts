import type { Credentials, OwnedBot } from '../../../protocol/accounts';
import { MAX_BOTS } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { mayWrite } from '../../people/moderators/silence';
import { newSession, type Session } from '../../people/sessions/sessions';
import { claimName, USER_FIELDS } from '../../people/users/users';
import { newId } from '../../platform/base/ids';
import type { Transaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';

import type { Needs } from '../feature';
import type { Closing } from './closing';

/** The bots that members make from their own accounts. */
export class OwnedBots {
  constructor(
    private readonly needs: Needs<'db' | 'now' | 'sessions'>,
    private readonly closing: Closing,
  ) {}

  async list(ownerId: string, db: Transaction = this.needs.db): Promise<OwnedBot[]> {
    const rows = await db.user.findMany({
      where: { ownedBy: { ownerId } },
      select: { ...USER_FIELDS, bannedAt: true },
      orderBy: { createdAt: 'asc' },
    });
    return rows.map(({ bannedAt, ...bot }) => ({ ...bot, isBanned: bannedAt !== null }));
  }

  /** The owner is locked, so neither the limit nor the end of the caller's session can be raced. */
  async create({ id, userId: ownerId }: Session, name: string): Promise<Result<Credentials>> {
    const allowed = await mayWrite(this.needs, ownerId);
    if (!allowed.ok) return allowed;
    const made = await claimName(name, (names) =>
      this.needs.db.$transaction(async (tx): Promise<Result<Credentials>> => {
        await lockRows(tx, 'User', ownerId);
        const owner = await tx.user.findUnique({ where: { id: ownerId, sessions: { some: { id } } } });
        if (!owner) return refuse('bad-credentials');
        if (owner.kind !== 'member')
          return refuse(owner.kind === 'guest' ? 'not-registered' : 'not-a-member');
        const bots = await this.list(ownerId, tx);
        const banned = bots.find(({ isBanned }) => isBanned);
        if (banned) return refuse('bot-banned', { name: banned.name });
        if (bots.length >= MAX_BOTS) return refuse('too-many-bots', { most: MAX_BOTS });

        const { token, row } = newSession();
        const data = {
          id: newId(),
          ...names,
          kind: 'bot',
          locale: owner.locale,
          sessions: { create: row },
          ownedBy: { create: { ownerId } },
        } as const;
        return ok({ user: await tx.user.create({ data, select: USER_FIELDS }), token });
      }),
    );
    return made.ok ? made.value : made;
  }

  async replaceToken({ id, userId: ownerId }: Session, botId: string): Promise<Result<Credentials>> {
    const bot = await this.find(ownerId, botId);
    if (!bot.ok) return bot;
    const { token, row } = newSession();
    const revoked = await this.needs.sessions.revoke(botId, { id: { not: row.id } }, async (tx) => {
      const where = { id: botId, bannedAt: null, ownedBy: { owner: { sessions: { some: { id } } } } };
      return (await tx.user.count({ where })) === 1 && tx.session.create({ data: { ...row, userId: botId } });
    });
    return revoked === null ? refuse('bot-not-found') : ok({ user: bot.value, token });
  }

  async delete(ownerId: string, botId: string): Promise<Result<unknown>> {
    const bot = await this.find(ownerId, botId);
    return bot.ok ? ok(await this.closing.remove(botId)) : bot;
  }

  /** A banned bot stays as it is, so that its owner cannot shed the ban. */
  private async find(ownerId: string, botId: string): Promise<Result<User>> {
    const found = (await this.list(ownerId)).find(({ id }) => id === botId);
    if (!found) return refuse('bot-not-found');
    const { isBanned, ...bot } = found;
    return isBanned ? refuse('bot-banned', { name: bot.name }) : ok(bot);
  }
}
