import type { Credentials, Registration } from '../../../protocol/accounts';
import { DEFAULT_LOCALE, type Locale } from '../../../protocol/locale';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type { Runtime } from '../../node/wiring/runtime';
import { newSession } from '../../people/sessions/sessions';
import { claimName, unlistedKey } from '../../people/users/users';
import { newId } from '../../platform/base/ids';
import type { Alongside, Transaction } from '../../platform/db/db';
import { TRANSLATORS } from '../../platform/language/wording';
import { placeOnBoards } from '../../play/ratings/boards';
import { playingIn } from '../../play/rooms/lobby';
import { mailAccountLink } from './links';

/** Turns a guest's row into an account's, so games and ratings stay where they are. False if it is no guest's. */
export async function promote(
  tx: Transaction,
  userId: string,
  user: { kind: 'member' | 'bot'; name?: string; nameKey?: string },
  account: { passwordHash?: string; email?: string } = {},
): Promise<boolean> {
  const { count } = await tx.user.updateMany({ where: { id: userId, kind: 'guest' }, data: user });
  if (count === 0) return false;
  await tx.account.create({ data: { userId, ...account } });
  await placeOnBoards(tx, userId);
  return true;
}

/** More writes for a registration's transaction. `first` may create the guest, and `last` runs only if it succeeds. */
interface Extras {
  first?: Alongside;
  last?: Alongside;
}

async function register(
  runtime: Runtime,
  id: string,
  { name, password, email, bot }: Registration,
  { first, last }: Extras = {},
): Promise<Result<{ user: User }>> {
  const kind = bot ? 'bot' : 'member';
  const passwordHash = await runtime.argon2.hash(password);
  const promoted = await claimName(name, (names) =>
    runtime.db.$transaction(async (tx) => {
      await first?.(tx);
      if (!(await promote(tx, id, { ...names, kind }, { passwordHash, email }))) return false;
      await last?.(tx);
      if (email !== undefined) await mailAccountLink(runtime, tx, { id, name, email }, 'verify');
      return true;
    }),
  );
  if (!promoted.ok) return promoted;
  return promoted.value ? ok({ user: { id, name, kind } }) : refuse('already-registered');
}

/** A guest may sit in rooms, which have to show the new name. */
export const registerGuest: typeof register = async (runtime, id, registration, extras) => {
  // Its opponent has not chosen to meet a bot.
  if (registration.bot && (await runtime.db.room.count({ where: playingIn(id) })) > 0)
    return refuse('match-running');
  const registered = await register(runtime, id, registration, extras);
  if (registered.ok) await runtime.rooms.refreshPlayer(id);
  return registered;
};

/** An account with its first token. A caller who is a guest becomes that account. */
export async function createAccount(
  runtime: Runtime,
  callerId: string | null,
  registration: Registration,
  locale: Locale = DEFAULT_LOCALE,
): Promise<Result<Credentials>> {
  const isGuest = callerId !== null && (await runtime.users.get(callerId)).kind === 'guest';
  const id = isGuest ? callerId : newId();
  const { token, row } = newSession(TRANSLATORS[locale]('account.firstToken'));
  const registered = await (isGuest ? registerGuest : register)(runtime, id, registration, {
    first: async (tx) =>
      isGuest || tx.user.create({ data: { id, name: id, nameKey: unlistedKey(id), locale } }),
    last: (tx) => tx.session.create({ data: { ...row, userId: id } }),
  });
  return registered.ok ? ok({ ...registered.value, token }) : registered;
}
