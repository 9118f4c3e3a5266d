import type { NextAuthOptions, Session, User } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { cookies } from 'next/headers';
import { PROVIDERS, type Credentials } from '../../../protocol/accounts';
import { SIGN_IN_PATH, withQuery } from '../../../protocol/links';
import type { Result } from '../../../protocol/refusal';
import type { Needs } from '../../features/feature';
import type { Config } from '../../platform/config/config';
import { localeOf } from '../../platform/language/choice';
import { problemOf } from '../../platform/language/wording';
import type { Remote } from '../../platform/threads/remote';
import { addressOf } from '../http/forwarded';
import { cookiesIn } from '../http/lasting-cookie';
import type { Browser, Browsers } from './browsers';
import { SWITCHED_COOKIE } from './language';
import { failureReason, oauthProviders } from './providers';
import { cookieSecret, sessionCookie } from './session-cookie';

declare module 'next-auth' {
  interface User {
    session?: string;
  }
}

export type AuthNeeds = Needs<'log' | 'authSecret'> &
  Remote<Needs<'limits'> & { browsers: Browsers }> &
  Pick<Config, 'oauth'>;

/** The longest that browsers keep a cookie. A guest has nothing else to be known by, and each visit renews it. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

async function browserOf(needs: AuthNeeds, headers: Headers): Promise<Browser> {
  return {
    address: addressOf(headers),
    locale: localeOf(headers),
    secret: await cookieSecret(needs, headers),
    switchedBy: cookiesIn(headers)[SWITCHED_COOKIE],
  };
}

export async function authOptions(needs: AuthNeeds, headers: Headers): Promise<NextAuthOptions> {
  const { browsers } = needs;
  const browser = await browserOf(needs, headers);
  function userOf(signedIn: Result<Credentials>): User {
    if (!signedIn.ok) throw new Error(problemOf(signedIn, browser.locale).detail);
    return { id: signedIn.value.user.id, session: signedIn.value.token };
  }

  return {
    secret: needs.authSecret,
    cookies: { sessionToken: sessionCookie(needs, headers) },
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: SIGN_IN_PATH, error: SIGN_IN_PATH },
    providers: [
      CredentialsProvider({
        id: 'guest',
        credentials: {},
        authorize: () => browsers.asGuest(browser).then(userOf),
      }),
      CredentialsProvider({
        id: 'password',
        credentials: { name: {}, password: {} },
        authorize: (form) =>
          browsers.byPassword(browser, { name: form?.name, password: form?.password }).then(userOf),
      }),
      CredentialsProvider({
        id: 'invitation',
        credentials: { registration: {} },
        authorize: (form) => browsers.byInvitation(browser, form?.registration ?? '').then(userOf),
      }),
      ...oauthProviders(needs.oauth),
    ],
    callbacks: {
      async signIn({ user, account }): Promise<string | true> {
        const provider = PROVIDERS.find((each) => each === account?.provider);
        if (!provider || !account) return true;
        const identity = { provider, subject: account.providerAccountId };
        const session = await browsers.through(browser, identity);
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
        return { expires, user: (await browsers.holderOf(token.session).catch(() => null))?.user };
      },
    },
    events: {
      async signIn({ user, account }): Promise<void> {
        const cookie = await browsers.signedIn(browser, user.session ?? '', account?.provider === 'guest');
        if (cookie) (await cookies()).set(cookie);
      },
      // By itself it only drops the cookie, and a copy of that would still hold.
      signOut: () => browsers.signOut(browser),
    },
    logger: {
      error: (code, details) =>
        needs.log.warn({ code, reason: failureReason(details) }, 'next-auth refused a request'),
      warn: (code) => needs.log.warn({ code }, 'next-auth gave a warning'),
    },
  };
}
