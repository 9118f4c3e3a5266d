import { LRUCache } from 'lru-cache';
import { nameKey, nameSchema } from '../../protocol/name';
import { ok, refuse, type Result } from '../../protocol/refusal';
import type { User } from '../../protocol/resources';
import { hasProfile } from '../../protocol/user';
import type { Context } from '../context';
import type { Db } from '../db/database';
import { isUniqueViolation } from '../db/sql-state';
import { hashSecret, newId, newToken } from '../ids';
import { guestName } from './guest-name';

/** What anyone may know of a user. */
export const USER_FIELDS = { id: true, name: true, kind: true } as const;

export interface Guest {
  user: User;
  /** The session's secret: a bot's bearer token, or what a browser's encrypted cookie carries. */
  token: string;
}

/** The unique index decides who gets a name, however many ask at once. */
async function claimName<T>(
  name: string,
  write: (data: { name: string; nameKey: string }) => Promise<T>,
): Promise<Result<T>> {
  try {
    return ok(await write({ name, nameKey: nameKey(name) }));
  } catch (error) {
    if (isUniqueViolation(error)) return refuse('name-taken', { name });
    throw error;
  }
}

/** Finds a guest or an account by name, however it was typed. */
export async function findUser(db: Db, typed: string): Promise<Result<User>> {
  const name = nameSchema.safeParse(typed).data;
  const user = name && (await db.user.findUnique({ where: { nameKey: nameKey(name) }, select: USER_FIELDS }));
  return user && hasProfile(user) ? ok(user) : refuse('player-not-found');
}

export class Users {
  private readonly userIdsBySession = new LRUCache<string, string>({ max: 50_000, ttl: 60_000 });

  constructor(private readonly context: Context) {}

  async createGuest(name?: string): Promise<Result<Guest>> {
    const token = newToken();
    for (let attempt = 0; ; attempt++) {
      const guest = await claimName(name ?? guestName(attempt, this.context.random), async (names) => {
        const data = {
          id: newId(),
          ...names,
          sessions: { create: { id: newId(), secretHash: hashSecret(token) } },
        };
        return { user: await this.context.db.user.create({ data, select: USER_FIELDS }), token };
      });
      if (guest.ok || name !== undefined) return guest;
    }
  }

  /** The id of the user whose session this is. */
  async identify(token: string): Promise<string | null> {
    const secretHash = hashSecret(token);
    const known = this.userIdsBySession.get(secretHash);
    if (known !== undefined) return known;

    const session = await this.context.db.session.findUnique({ where: { secretHash } });
    if (session) this.userIdsBySession.set(secretHash, session.userId);
    return session?.userId ?? null;
  }

  get(id: string): Promise<User> {
    return this.context.db.user.findUniqueOrThrow({ where: { id }, select: USER_FIELDS });
  }

  rename(id: string, name: string): Promise<Result<User>> {
    return claimName(name, (data) =>
      this.context.db.user.update({ where: { id }, data, select: USER_FIELDS }),
    );
  }
}
