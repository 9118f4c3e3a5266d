import type { Credentials } from '../../../protocol/accounts';
import { DEFAULT_LOCALE, LOCALES, type Locale } from '../../../protocol/locale';
import { nameKey, nameSchema } from '../../../protocol/name';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { hasProfile } from '../../../protocol/user';
import { newId } from '../../platform/base/ids';
import type { Db } from '../../platform/db/db';
import { raw } from '../../platform/db/sql';
import { isUniqueViolation } from '../../platform/failures/sql-state';
import { MESSAGES } from '../../platform/language/messages';
import type { Platform } from '../../platform/platform';
import { newSession } from '../sessions/sessions';
import { guestName } from './guest-name';

/** What anyone may know of a user. */
export const USER_FIELDS = { id: true, name: true, kind: true } as const;
export const USER_COLUMNS = raw(Object.keys(USER_FIELDS).join());

/** The name key of a user with no name to be found by. No name's key has a line break. */
export function unlistedKey(id: string): string {
  return `\n${id}`;
}

/** The names of those who have none of their own, in every language. */
const RESERVED_KEYS = LOCALES.flatMap((locale) => Object.values(MESSAGES[locale].player.unnamed)).map(
  nameKey,
);

/** The unique index decides who gets a name, however many ask at once. */
export async function claimName<T>(
  name: string,
  write: (data: { name: string; nameKey: string }) => Promise<T>,
): Promise<Result<T>> {
  if (RESERVED_KEYS.includes(nameKey(name))) return refuse('name-taken', { name });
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

/** A player, and the opponent that a list of their matches is narrowed to, if one is named. */
export async function findWithOpponent(
  db: Db,
  name: string,
  opponentName?: string,
): Promise<Result<{ user: User; opponent?: User }>> {
  const user = await findUser(db, name);
  if (!user.ok || opponentName === undefined) return mapResult(user, (found) => ({ user: found }));
  return mapResult(await findUser(db, opponentName), (opponent) => ({ user: user.value, opponent }));
}

export class Users {
  constructor(private readonly context: Pick<Platform, 'db' | 'random' | 'access'>) {}

  async createGuest(name?: string, locale: Locale = DEFAULT_LOCALE): Promise<Result<Credentials>> {
    if (this.context.access === 'members') return refuse('no-guests');
    const { token, row } = newSession();
    for (let attempt = 0; ; attempt++) {
      const guest = await claimName(
        name ?? guestName(attempt, this.context.random, locale),
        async (names) => {
          const data = { id: newId(), ...names, locale, sessions: { create: row } };
          return { user: await this.context.db.user.create({ data, select: USER_FIELDS }), token };
        },
      );
      if (guest.ok || name !== undefined) return guest;
    }
  }

  /** With what only they, and other moderators, know of them. */
  async getWithRole(id: string): Promise<{ user: User; isModerator: boolean }> {
    const select = { ...USER_FIELDS, isModerator: true };
    const { isModerator, ...user } = await this.context.db.user.findUniqueOrThrow({ where: { id }, select });
    return { user, isModerator };
  }

  find(name: string): Promise<Result<User>> {
    return findUser(this.context.db, name);
  }

  get(id: string): Promise<User> {
    return this.context.db.user.findUniqueOrThrow({ where: { id }, select: USER_FIELDS });
  }
}
