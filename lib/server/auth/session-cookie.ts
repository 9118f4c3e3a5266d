import { getToken } from 'next-auth/jwt';
import { NextRequest } from 'next/server';
import { siteOf } from '../http/forwarded';
import type { Runtime } from '../runtime';

declare module 'next-auth/jwt' {
  interface JWT {
    /** The secret of a session row, which is looked up on use so that it can be revoked. */
    session?: string;
  }
}

export function usesSecureCookies(headers: Headers): boolean {
  return siteOf(headers).protocol === 'https:';
}

/** The session's secret, from next-auth's encrypted cookie. */
export async function cookieSession({ authSecret }: Runtime, headers: Headers): Promise<string | undefined> {
  const cookie = headers.get('cookie');
  if (cookie === null) return undefined;
  const req = new NextRequest(siteOf(headers), { headers: { cookie } });
  const jwt = await getToken({ req, secret: authSecret, secureCookie: usesSecureCookies(headers) });
  return jwt?.session;
}

export async function cookieUser(runtime: Runtime, headers: Headers): Promise<string | null> {
  const session = await cookieSession(runtime, headers);
  return session === undefined ? null : runtime.users.identify(session);
}
