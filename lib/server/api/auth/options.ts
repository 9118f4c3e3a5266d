import type { NextAuthOptions, Session, User } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import {
  PROVIDERS,
  registrationSchema,
  signInSchema,
  type Credentials,
  type Provider,
} from '../../../protocol/accounts';
import { SIGN_IN_PATH, withQuery } from '../../../protocol/links';
import { parse, parseJson } from '../../../protocol/parse';
import { ok, type Refusal, type Result } from '../../../protocol/refusal';
import type { Accounts } from '../../features/accounts/accounts';
import type { Needs } from '../../features/feature';
import type { Config } from '../../platform/config/config';
import { refusalFor } from '../../platform/failures/refusal-for';
import { localeOf } from '../../platform/language/choice';
import { problemOf } from '../../platform/language/wording';
import { addressOf } from '../http/forwarded';
import { agreeOnLanguage } from './language';
import { failureReason, oauthProviders } from './providers';
import { cookieSecret, cookieSession, sessionCookie } from './session-cookie';

declare module 'next-auth' {
  interface User {
    session?: string;
  }
}

export type AuthNeeds = Needs<'db' | 'log' | 'authSecret' | 'limits' | 'webPush' | 'users' | 'sessions'> & {
  accounts: Accounts;
  oauth: Config['oauth'];
};

/** The longest that browsers keep a cookie. A guest has nothing else to be known by, and each visit renews it. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

async function holderOf(
  { sessions, users }: AuthNeeds,
  token: string | undefined,
): Promise<Credentials | null> {
  if (token === undefined) return null;
  const session = await sessions.identify(token);
  return session && { user: await users.get(session.userId), token };
}

function newGuest(needs: AuthNeeds, headers: Headers): Promise<Result<Credentials>> {
  return needs.limits.within('guests', addressOf(headers), () =>
    needs.users.createGuest(undefined, localeOf(headers)),
  );
}

/** A second tab that signs in must not replace the guest that the first one made. */
async function presentOrGuest(needs: AuthNeeds, headers: Headers): Promise<Result<Credentials>> {
  const known = await holderOf(needs, await cookieSecret(needs, headers));
  return known ? ok(known) : newGuest(needs, headers);
}

/** Registers and signs in at once, since on a members' site the browser has no guest's session to keep. */
async function joining(needs: AuthNeeds, headers: Headers, json: string): Promise<Result<Credentials>> {
  const registration = parseJson(registrationSchema, json);
  if (!registration.ok) return registration;
  const [address, secret] = [addressOf(headers), await cookieSecret(needs, headers)];
  return needs.limits.within('registrations', address, async () => {
    const present = secret === undefined ? null : await needs.sessions.identify(secret, true);
    const how = { locale: localeOf(headers), address, isBrowser: true };
    return needs.accounts.registrar.create(present?.userId ?? null, registration.value, how);
  });
}

async function signInThrough(
  needs: AuthNeeds,
  headers: Headers,
  identity: { provider: Provider; subject: string },
): Promise<Result<string>> {
  const present = await holderOf(needs, await cookieSecret(needs, headers));
  return needs.accounts.signIns.through(identity, present?.user, () => newGuest(needs, headers));
}

/** next-auth hands the message of whatever is thrown to the browser, and the database's quote their queries. */
function caught<T>({ log }: AuthNeeds, attempt: Promise<Result<T>> | Refusal): Promise<Result<T>> {
  return Promise.resolve(attempt).catch((error: unknown) => {
    log.error({ err: error }, 'a sign-in failed');
    return refusalFor(error);
  });
}

async function authorized(
  needs: AuthNeeds,
  headers: Headers,
  attempt: Promise<Result<Credentials>> | Refusal,
): Promise<User> {
  const result = await caught(needs, attempt);
  if (!result.ok) throw new Error(problemOf(result, localeOf(headers)).detail);
  return { id: result.value.user.id, session: result.value.token };
}

export function authOptions(needs: AuthNeeds, headers: Headers): NextAuthOptions {
  return {
    secret: needs.authSecret,
    cookies: { sessionToken: sessionCookie(needs, headers) },
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: SIGN_IN_PATH, error: SIGN_IN_PATH },
    providers: [
      CredentialsProvider({
        id: 'guest',
        credentials: {},
        authorize: () => authorized(needs, headers, presentOrGuest(needs, headers)),
      }),
      CredentialsProvider({
        id: 'password',
        credentials: { name: {}, password: {} },
        authorize(form) {
          const input = parse(signInSchema, { name: form?.name, password: form?.password });
          return authorized(
            needs,
            headers,
            input.ok ? needs.accounts.signIns.byPassword(addressOf(headers), input.value) : input,
          );
        },
      }),
      CredentialsProvider({
        id: 'invitation',
        credentials: { registration: {} },
        authorize: (form) => authorized(needs, headers, joining(needs, headers, form?.registration ?? '')),
      }),
      ...oauthProviders(needs.oauth),
    ],
    callbacks: {
      async signIn({ user, account }): Promise<string | true> {
        const provider = PROVIDERS.find((each) => each === account?.provider);
        if (!provider || !account) return true;
        const identity = { provider, subject: account.providerAccountId };
        const session = await caught(needs, signInThrough(needs, headers, identity));
        if (!session.ok)
          return withQuery(SIGN_IN_PATH, { error: session.code, notice: session.values?.notice?.toString() });
        user.session = session.value;
        return true;
      },
      // The default throws on what is no address, and copies a path into a header as it is.
      redirect({ url, baseUrl }): string {
        const target = URL.parse(url, baseUrl);
        return target?.href.startsWith(`${baseUrl}/`) ? target.href : baseUrl;
      },
      jwt: ({ token, user, trigger }) => (trigger === 'signIn' ? { session: user.session } : token),
      async session({ session: { expires }, token }): Promise<Session> {
        // next-auth would answer an error here by deleting the cookie, and a guest has no other way back in.
        return { expires, user: (await holderOf(needs, token.session).catch(() => null))?.user };
      },
    },
    events: {
      async signIn({ user, account }): Promise<void> {
        const [former, session] = [
          await cookieSecret(needs, headers),
          await needs.sessions.identify(user.session ?? ''),
        ];
        if (former !== undefined && session)
          await needs.accounts.banNotices.noteSuccessor(former, session.userId);
        if (account?.provider === 'guest') return;
        // The browser's last user must not go on getting their pushes here.
        const replaced = await cookieSession(needs, headers);
        if (replaced) await needs.webPush.unsubscribe(replaced.id);
        if (session) await agreeOnLanguage(needs.db, session.userId, replaced?.userId);
      },
      // By itself it only drops the cookie, and a copy of that would still hold.
      async signOut(): Promise<void> {
        const session = await cookieSession(needs, headers);
        if (session) await needs.sessions.revoke(session.userId, { id: session.id });
      },
    },
    logger: {
      error: (code, details) =>
        needs.log.warn({ code, reason: failureReason(details) }, 'next-auth refused a request'),
      warn: (code) => needs.log.warn({ code }, 'next-auth gave a warning'),
    },
  };
}
