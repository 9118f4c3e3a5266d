import type { NextAuthOptions, Session } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import { addressOf } from '../http/forwarded';
import type { Runtime } from '../runtime';
import { problemOf } from '../wording';
import { cookieSession, usesSecureCookies } from './session-cookie';

declare module 'next-auth' {
  interface User {
    session: string;
  }
}

/** The longest that browsers keep a cookie. A guest has nothing else to be known by, and each visit renews it. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

/** A second tab that signs in must not replace the guest that the first one made. */
async function signInGuest(runtime: Runtime, headers: Headers): Promise<{ id: string; session: string }> {
  const session = await cookieSession(runtime, headers);
  const id = session === undefined ? null : await runtime.users.identify(session);
  if (session !== undefined && id !== null) return { id, session };

  const guest = await runtime.limits.within('guests', addressOf(headers), () => runtime.users.createGuest());
  // next-auth hands the message of what `authorize` throws to the browser.
  if (!guest.ok) throw new Error(problemOf(guest).detail);
  return { id: guest.value.user.id, session: guest.value.token };
}

export function authOptions(runtime: Runtime, headers: Headers): NextAuthOptions {
  return {
    secret: runtime.authSecret,
    useSecureCookies: usesSecureCookies(headers),
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/', error: '/' },
    providers: [
      CredentialsProvider({ id: 'guest', credentials: {}, authorize: () => signInGuest(runtime, headers) }),
    ],
    callbacks: {
      jwt: ({ token, user, trigger }) => (trigger === 'signIn' ? { session: user.session } : token),
      async session({ session: { expires }, token }): Promise<Session> {
        const userId = token.session === undefined ? null : await runtime.users.identify(token.session);
        return { expires, user: userId === null ? undefined : await runtime.users.get(userId) };
      },
    },
    logger: {
      error: (code) => runtime.log.warn({ code }, 'next-auth refused a request'),
      warn: (code) => runtime.log.warn({ code }, 'next-auth gave a warning'),
    },
  };
}
