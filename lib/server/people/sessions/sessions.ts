import { EventEmitter } from 'node:events';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../match/durations';
import { isLetIn } from '../../../protocol/user';
import { cacheOf } from '../../platform/base/cache';
import { hashSecret, newId, newToken } from '../../platform/base/ids';
import { inTurn } from '../../platform/base/slices';
import type { Alongside } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import type { Platform } from '../../platform/platform';
import { botIdsOf } from '../bots/owned';

/** A tab that has asked for nothing in this long is taken to have no socket. */
const SOCKET_LIFE_MS = 7 * DAY_MS;

/** A browser's sign-in or an API token. */
export interface Session {
  id: string;
  userId: string;
}

/** A session's row, and the secret that only its holder keeps. A label makes it a token that settings list. */
export function newSession(label?: string): {
  token: string;
  row: { id: string; secretHash: string; label?: string };
} {
  const token = newToken();
  return { token, row: { id: newId(), secretHash: hashSecret(token), label } };
}

/**
 * Knows whose a secret is, and tells whatever a session has opened when it ends. Granting and revoking lock the user,
 * so no session is made on a proof that was just revoked.
 */
export class Sessions {
  private readonly known = cacheOf<Session>(50_000, MINUTE_MS);
  /** Outlasts the cache above, any request in flight and any channel's signature, so none can bring a session back. */
  private readonly ended = cacheOf<true>(100_000, HOUR_MS);
  private readonly endings = new EventEmitter<Record<string, []>>().setMaxListeners(0);

  constructor(private readonly context: Pick<Platform, 'db' | 'now' | 'bulletins' | 'pusher' | 'access'>) {
    context.bulletins.posted.on('session-ended', (id) => {
      this.ended.set(id, true);
      this.endings.emit(id);
    });
  }

  /** Without asking the database, and so null for any secret that has not been used lately. */
  recall(token: string): Session | null {
    const session = this.known.get(hashSecret(token));
    return session && !this.hasEnded(session.id) ? session : null;
  }

  /** On a members' site a guest's secret is nobody's, except `atEntrance`, where they may register and keep their games. */
  async identify(token: string, atEntrance = false): Promise<Session | null> {
    const secretHash = hashSecret(token);
    let session = this.known.get(secretHash);
    if (!session) {
      const select = { id: true, userId: true, user: { select: { kind: true } } };
      const row = await this.context.db.session.findUnique({ where: { secretHash }, select });
      if (!row) return null;
      session = { id: row.id, userId: row.userId };
      if (isLetIn(row.user, this.context.access)) this.known.set(secretHash, session);
      else if (!atEntrance) return null;
    }
    return this.hasEnded(session.id) ? null : session;
  }

  /** A socket on an outside Pusher outlives the restart that closes a site. The sessions stay, for the entrance. */
  async disconnectGuests(): Promise<void> {
    const { access, db, now, pusher } = this.context;
    if (access === 'open' || !pusher) return;
    const user = { kind: 'guest', seenAt: { gt: new Date(now() - SOCKET_LIFE_MS) } } as const;
    for (const { id } of await db.session.findMany({ where: { user }, select: { id: true } }))
      await inTurn(() => pusher.disconnect(id));
  }

  hasEnded(id: string): boolean {
    return this.ended.has(id);
  }

  /** Calls back when the session ends, or now if it has. Returns the function that stops watching. */
  watch(id: string, onEnd: () => void): () => void {
    if (this.hasEnded(id)) onEnd();
    this.endings.once(id, onEnd);
    return () => this.endings.off(id, onEnd);
  }

  /** A new session's secret, provided that the user, who is locked meanwhile, still meets `proof`. */
  grant(
    userId: string,
    proof: Prisma.UserWhereInput,
    label?: string,
  ): Promise<(Session & { token: string }) | null> {
    return this.context.db.$transaction(async (tx) => {
      await lockRows(tx, 'User', userId);
      if ((await tx.user.count({ where: { ...proof, id: userId, bannedAt: null } })) === 0) return null;
      const { token, row } = newSession(label);
      await tx.session.create({ data: { ...row, userId } });
      return { id: row.id, userId, token };
    });
  }

  /**
   * Ends a user's sessions, with whatever `first` writes. If that returns false, none ends and this returns null. Their
   * bots' tokens count among them, or whoever had broken in to an account could keep a way in.
   */
  async revoke(
    userId: string,
    which: Prisma.SessionWhereInput = {},
    first?: Alongside,
  ): Promise<number | null> {
    const { bulletins, db, pusher } = this.context;
    const ids = await transact(db, async (tx) => {
      await lockRows(tx, 'User', userId, ...(await botIdsOf(tx, userId)));
      // Read again, for a bot that was made before the lock was had.
      const where = { ...which, userId: { in: [userId, ...(await botIdsOf(tx, userId))] } };
      if ((await first?.(tx)) === false) return null;
      const ended = (await tx.session.findMany({ where, select: { id: true } })).map(({ id }) => id);
      await tx.session.deleteMany({ where });
      await bulletins.post(tx, 'session-ended', ended);
      return ended;
    });
    for (const id of ids ?? []) pusher?.disconnect(id);
    return ids?.length ?? null;
  }
}
