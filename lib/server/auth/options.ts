import type { NextAuthOptions, Session } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import type { User } from '../../protocol/resources';
import { addressOf } from '../http/forwarded';
import type { Runtime } from '../runtime';
import { problemOf } from '../wording';
import { cookieSession, sessionCookie } from './session-cookie';

declare module 'next-auth' {
  interface User {
    session: string;
  }
}

/** The longest that browsers keep a cookie. A guest has nothing else to be known by, and each visit renews it. */
const SESSION_SECONDS = 400 * 24 * 60 * 60;

async function userOf({ users }: Runtime, session: string | undefined): Promise<User | undefined> {
  const id = session === undefined ? null : await users.identify(session);
  return id === null ? undefined : users.get(id);
}

/** A second tab that signs in must not replace the guest that the first one made. */
async function signInGuest(runtime: Runtime, headers: Headers): Promise<{ id: string; session: string }> {
  const session = await cookieSession(runtime, headers);
  const known = await userOf(runtime, session);
  if (session !== undefined && known) return { id: known.id, session };

  const guest = await runtime.limits.within('guests', addressOf(headers), () => runtime.users.createGuest());
  // next-auth hands the message of what `authorize` throws to the browser.
  if (!guest.ok) throw new Error(problemOf(guest).detail);
  return { id: guest.value.user.id, session: guest.value.token };
}

export function authOptions(runtime: Runtime, headers: Headers): NextAuthOptions {
  return {
    secret: runtime.authSecret,
    cookies: { sessionToken: sessionCookie(runtime, headers) },
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    pages: { signIn: '/', error: '/' },
    providers: [
      CredentialsProvider({ id: 'guest', credentials: {}, authorize: () => signInGuest(runtime, headers) }),
    ],
    callbacks: {
      jwt: ({ token, user, trigger }) => (trigger === 'signIn' ? { session: user.session } : token),
      async session({ session: { expires }, token }): Promise<Session> {
        // next-auth would answer an error here by deleting the cookie, and a guest has no other way back in.
        return { expires, user: await userOf(runtime, token.session).catch(() => undefined) };
      },
    },
    logger: {
      error: (code) => runtime.log.warn({ code }, 'next-auth refused a request'),
      warn: (code) => runtime.log.warn({ code }, 'next-auth gave a warning'),
    },
  };
}
