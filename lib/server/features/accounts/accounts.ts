import { DAY_MS, HOUR_MS } from '../../../match/durations';
import { PROVIDERS, type Account } from '../../../protocol/accounts';
import { refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { mayWrite } from '../../people/moderators/silence';
import { claimName, USER_FIELDS } from '../../people/users/users';
import type { OpenTransaction } from '../../platform/db/db';
import { transact } from '../../platform/db/query';
import { every, type Duties, type UserData } from '../../platform/duties/duties';
import type { Feature, Needs } from '../feature';
import { readAccount } from './account';
import { BanNotices } from './ban-notices';
import { Closing } from './closing';
import { Emails } from './emails';
import { exportDocument } from './export';
import { Hashing } from './hashing';
import { Links } from './links';
import { MailLinks } from './mail-links';
import { OwnedBots } from './owned-bots';
import { Passwords } from './passwords';
import { Registrar } from './registrar';
import { SignIns } from './sign-ins';
import { Tokens } from './tokens';

/** An account's whole life, from registering to deletion. */
export class Accounts implements Feature {
  readonly registrar: Registrar;
  readonly signIns: SignIns;
  readonly passwords: Passwords;
  readonly emails: Emails;
  readonly links: Links;
  readonly mailLinks: MailLinks;
  readonly tokens: Tokens;
  readonly closing: Closing;
  readonly bots: OwnedBots;
  readonly banNotices: BanNotices;
  readonly jobs = [
    every(HOUR_MS, 'clearing expired links', () => this.links.clearExpired()),
    every(DAY_MS, 'disconnecting guests', () => this.needs.sessions.disconnectGuests()),
  ];
  readonly userData: UserData = {
    Account: {
      erase: async (tx, userId) => {
        const account = await tx.account.findUnique({ where: { userId } });
        await tx.account.deleteMany({ where: { userId } });
        const { mailRetention } = this.needs;
        if (account?.email) await mailRetention.forget(tx, account.email, account.emailConfirmed);
        if (account?.pendingEmail) await mailRetention.forget(tx, account.pendingEmail, false);
      },
      export: async (userId) => {
        const found = await this.read(userId);
        return found.ok ? found.value : {};
      },
    },
    BannedSession: {
      erase: (tx, userId) => this.banNotices.erase(tx, userId),
      export: async (userId) => ({ cameAfterBannedPlayer: await this.banNotices.isSuccessor(userId) }),
    },
    OwnedBot: {
      // An owner's rows go one by one, as closing the account deletes each bot.
      erase: (tx, botId) => tx.ownedBot.deleteMany({ where: { botId } }),
      export: async (userId) => ({ bots: await this.bots.list(userId) }),
    },
    Session: {
      erase: 'Closing an account revokes them.',
      export: async (userId) => ({ tokens: await this.tokens.list(userId) }),
    },
  };

  private readonly duties: readonly Duties[];

  /** `others` are all the other parts of the server, whose rows go into an export and a deletion. */
  constructor(
    private readonly needs: Needs<
      | 'db'
      | 'now'
      | 'ownUrl'
      | 'access'
      | 'face'
      | 'invitations'
      | 'limits'
      | 'mailer'
      | 'mailRetention'
      | 'users'
      | 'sessions'
      | 'rooms'
      | 'moderators'
    >,
    others: readonly Duties[],
  ) {
    this.duties = [this, ...others];
    this.links = new Links(needs);
    this.banNotices = new BanNotices(needs.db);

    this.tokens = new Tokens(needs);
    const hashing = new Hashing(needs);
    this.passwords = new Passwords(needs, this.links, hashing);
    this.emails = new Emails(needs, this.links, this.passwords);
    this.mailLinks = new MailLinks(needs.db, this.emails);
    this.registrar = new Registrar(needs, this.links, hashing);
    this.signIns = new SignIns(needs, this.registrar, this.tokens, hashing, this.banNotices);
    this.closing = new Closing(needs, this.passwords, this.banNotices, this.duties);
    this.bots = new OwnedBots(needs, this.closing);
  }

  read(userId: string): Promise<Result<{ account: Account }>> {
    return readAccount(this.needs.db, userId);
  }

  export(userId: string): AsyncIterable<string> {
    return exportDocument(this.duties, userId, this.needs.now());
  }

  async rename(id: string, name: string): Promise<Result<{ user: User }>> {
    const allowed = await mayWrite(this.needs, id);
    if (!allowed.ok) return allowed;
    return claimName(name, (names) =>
      transact(this.needs.db, async (tx) => ({ user: await this.setName(tx, id, names) })),
    );
  }

  /** For `claimName` to call. */
  async setName(tx: OpenTransaction, id: string, data: { name: string; nameKey: string }): Promise<User> {
    const user = await tx.user.update({ where: { id, kind: { not: 'deleted' } }, data, select: USER_FIELDS });
    await this.needs.rooms.refreshPlayer(tx, id);
    return user;
  }

  /** It takes a password, so that a way in is left. */
  async unlinkProvider(userId: string, name: string): Promise<Result<{ account: Account }>> {
    const provider = PROVIDERS.find((each) => each === name.toLowerCase());
    const before = await this.read(userId);
    if (!before.ok) return before;
    if (!provider) return refuse('route-not-found');
    if (!before.value.account.hasPassword) return refuse('no-password');
    await this.needs.db.identity.deleteMany({ where: { userId, provider } });
    return this.read(userId);
  }
}
