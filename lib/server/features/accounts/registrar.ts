import type { Credentials, Registration } from '../../../protocol/accounts';
import { DEFAULT_LOCALE, type Locale } from '../../../protocol/locale';
import { mapResult, ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { newSession } from '../../people/sessions/sessions';
import { claimName, unlistedKey } from '../../people/users/users';
import { newId } from '../../platform/base/ids';
import type { Alongside, OpenTransaction } from '../../platform/db/db';
import { lockRows } from '../../platform/db/locks';
import { transact } from '../../platform/db/query';
import { TRANSLATORS } from '../../platform/language/wording';
import { placeOnBoards } from '../../play/ratings/boards';
import { capGuestPoints } from '../../play/ratings/entries';
import { playingIn } from '../../play/room-state/seated';
import type { Needs } from '../feature';
import type { Hashing } from './hashing';
import type { Links } from './links';

/** Registering turns a guest's row into an account's, so its games stay where they are. */
export class Registrar {
  constructor(
    private readonly needs: Needs<'db' | 'access' | 'users' | 'invitations' | 'rooms'>,
    private readonly links: Links,
    private readonly hashing: Hashing,
  ) {}

  /** An account with its first token, or for a browser its first session. A caller who is a guest becomes that account. */
  async create(
    callerId: string | null,
    registration: Registration,
    {
      locale = DEFAULT_LOCALE,
      address,
      isBrowser,
    }: { locale?: Locale; address?: string; isBrowser?: boolean } = {},
  ): Promise<Result<Credentials>> {
    const isGuest = callerId !== null && (await this.needs.users.get(callerId)).kind === 'guest';
    const id = isGuest ? callerId : newId();
    const { token, row } = newSession(isBrowser ? undefined : TRANSLATORS[locale]('account.firstToken'));
    const registered = await this.register(id, registration, {
      address,
      first: async (tx) =>
        isGuest || tx.user.create({ data: { id, name: id, nameKey: unlistedKey(id), locale } }),
      last: (tx) => tx.session.create({ data: { ...row, userId: id } }),
    });
    return mapResult(registered, ({ user }) => ({ user, token }));
  }

  /** In its transaction, `first` may create the guest, and `last` runs only if it succeeds. */
  async register(
    id: string,
    { name, password, email, bot, invitation: code }: Registration,
    { address, first, last }: { address?: string; first?: Alongside; last?: Alongside } = {},
  ): Promise<Result<{ user: User }>> {
    const { access, db, invitations } = this.needs;
    // This comes first, so that a stranger cannot learn which names are taken.
    if (code === undefined && access === 'members') return refuse('invitation-needed');
    const invited = code === undefined ? null : await invitations.find(code);
    if (invited && !invited.ok) return invited;
    // Its opponent has not chosen to meet a bot.
    if (bot && (await db.room.count({ where: playingIn(id) })) > 0) return refuse('match-running');
    const kind = bot ? 'bot' : 'member';
    const hashed = await this.hashing.hash(password, address);
    if (!hashed.ok) return hashed;
    const passwordHash = hashed.value;
    const promoted = await claimName(name, (names) =>
      transact(db, async (tx): Promise<Result<{ user: User }>> => {
        const held = code === undefined ? null : await invitations.hold(tx, code);
        if (held && !held.ok) return held;
        await first?.(tx);
        if (!(await this.promote(tx, id, { ...names, kind }, { passwordHash, email })))
          return refuse('already-registered');
        if (held) await invitations.spend(tx, held.value, id);
        await last?.(tx);
        if (email !== undefined) await this.links.mail(tx, { id, name, email }, 'verify');
        return ok({ user: { id, name, kind } });
      }),
    );
    return promoted.ok ? promoted.value : promoted;
  }

  /** False if the user is no guest. */
  async promote(
    tx: OpenTransaction,
    userId: string,
    user: { kind: 'member' | 'bot'; name?: string; nameKey?: string },
    account: { passwordHash?: string; email?: string } = {},
  ): Promise<boolean> {
    await lockRows(tx, 'User', userId);
    if ((await tx.user.count({ where: { id: userId, kind: 'guest' } })) === 0) return false;
    // A new name makes a match's ending wait for this transaction, so the ledger is written before it.
    await capGuestPoints(tx, userId);
    await tx.user.update({ where: { id: userId }, data: user });
    await tx.account.create({ data: { userId, ...account } });
    await placeOnBoards(tx, userId);
    await this.needs.rooms.refreshPlayer(tx, userId);
    return true;
  }
}
