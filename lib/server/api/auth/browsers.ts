import {
  registrationSchema,
  signInSchema,
  type Credentials,
  type Provider,
} from '../../../protocol/accounts';
import type { Locale } from '../../../protocol/locale';
import { parse, parseJson } from '../../../protocol/parse';
import { ok, type Result } from '../../../protocol/refusal';
import type { Accounts } from '../../features/accounts/accounts';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import { refusalFor } from '../../platform/failures/refusal-for';
import type { LastingCookie } from '../http/lasting-cookie';
import { agreeOnLanguage } from './language';

/** What a request says of the browser that sent it. */
export interface Browser {
  address: string;
  locale: Locale;
  /** That of the session in its cookie. */
  secret: string | undefined;
  /** The user who has just switched its language, if any has. */
  switchedBy: string | undefined;
}

type BrowserNeeds = Needs<'db' | 'log' | 'limits' | 'presence' | 'webPush' | 'users' | 'sessions'> & {
  accounts: Accounts;
};

/** Signs browsers in and out. next-auth, in the renderer, keeps their cookies and asks here for all else. */
export class Browsers {
  constructor(private readonly needs: BrowserNeeds) {}

  /** The session of a browser that asks for a page. */
  async visit(secret: string): Promise<Session | null> {
    const session = await this.sessionOf(secret);
    if (session) this.needs.presence.touch(session.userId);
    return session;
  }

  async holderOf(token: string | undefined): Promise<Credentials | null> {
    if (token === undefined) return null;
    const session = await this.sessionOf(token);
    return session && { user: await this.needs.users.get(session.userId), token };
  }

  /** A second tab that signs in must not replace the guest that the first one made. */
  asGuest(browser: Browser): Promise<Result<Credentials>> {
    return this.attempt(async () => {
      const known = await this.holderOf(browser.secret);
      return known ? ok(known) : this.newGuest(browser);
    });
  }

  byPassword({ address }: Browser, form: { name?: string; password?: string }): Promise<Result<Credentials>> {
    return this.attempt(async () => {
      const input = parse(signInSchema, form);
      return input.ok ? this.needs.accounts.signIns.byPassword(address, input.value) : input;
    });
  }

  /** Registers and signs in at once, since on a members' site the browser has no guest's session to keep. */
  byInvitation({ address, locale, secret }: Browser, json: string): Promise<Result<Credentials>> {
    const { accounts, limits, sessions } = this.needs;
    return this.attempt(async () => {
      const registration = parseJson(registrationSchema, json);
      if (!registration.ok) return registration;
      return limits.within('registrations', address, async () => {
        const present = secret === undefined ? null : await sessions.identify(secret, true);
        const how = { locale, address, isBrowser: true };
        return accounts.registrar.create(present?.userId ?? null, registration.value, how);
      });
    });
  }

  /** Resolves to the new session's secret. */
  through(browser: Browser, identity: { provider: Provider; subject: string }): Promise<Result<string>> {
    return this.attempt(async () => {
      const present = await this.holderOf(browser.secret);
      return this.needs.accounts.signIns.through(identity, present?.user, () => this.newGuest(browser));
    });
  }

  /** A browser has a new session, whose secret is `token`. Resolves to a cookie to set with it, if there is one. */
  async signedIn(
    { secret, switchedBy }: Browser,
    token: string,
    isGuest: boolean,
  ): Promise<LastingCookie | null> {
    const { accounts, db, webPush } = this.needs;
    const session = await this.sessionOf(token);
    if (secret !== undefined && session) await accounts.banNotices.noteSuccessor(secret, session.userId);
    if (isGuest) return null;
    // The browser's last user must not go on getting their pushes here.
    const replaced = await this.sessionOf(secret);
    if (replaced) await webPush.unsubscribe(replaced.id);
    return (
      session && agreeOnLanguage(db, session.userId, replaced?.userId === switchedBy ? switchedBy : undefined)
    );
  }

  async signOut({ secret }: Browser): Promise<void> {
    const session = await this.sessionOf(secret);
    if (session) await this.needs.sessions.revoke(session.userId, { id: session.id });
  }

  private async sessionOf(secret: string | undefined): Promise<Session | null> {
    return secret === undefined ? null : this.needs.sessions.identify(secret);
  }

  private newGuest({ address, locale }: Browser): Promise<Result<Credentials>> {
    return this.needs.limits.within('guests', address, () => this.needs.users.createGuest(undefined, locale));
  }

  /** next-auth hands the message of whatever is thrown to the browser, and the database's quote their queries. */
  private attempt<T>(signIn: () => Promise<Result<T>>): Promise<Result<T>> {
    return signIn().catch((error: unknown) => {
      this.needs.log.error({ err: error }, 'a sign-in failed');
      return refusalFor(error);
    });
  }
}
