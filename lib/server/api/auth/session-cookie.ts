import type { CookieOption } from 'next-auth';
import { getToken } from 'next-auth/jwt';
import { NextRequest } from 'next/server.js';
import { siteOf } from '../http/forwarded';
import { deriveKey } from '../../platform/base/ids';
import type { Runtime } from '../../node/wiring/runtime';
import type { Session } from '../../people/sessions/sessions';

declare module 'next-auth/jwt' {
  interface JWT {
    /** The secret of a session row, which is looked up on use so that it can be revoked. */
    session?: string;
  }
}

/** Cookies ignore ports, so each installation names its own. Another on the same host would else replace it. */
export function sessionCookie({ authSecret }: Runtime, headers: Headers): CookieOption {
  const secure = siteOf(headers).protocol === 'https:';
  const tag = deriveKey(authSecret, 'cookie').toString('hex').slice(0, 8);
  return {
    name: `${secure ? '__Host-' : ''}parlor-session-${tag}`,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure },
  };
}

/** The session's secret, from next-auth's encrypted cookie. */
export async function cookieSecret(runtime: Runtime, headers: Headers): Promise<string | undefined> {
  const cookie = headers.get('cookie');
  if (cookie === null) return undefined;
  const req = new NextRequest(siteOf(headers), { headers: { cookie } });
  const jwt = await getToken({
    req,
    secret: runtime.authSecret,
    cookieName: sessionCookie(runtime, headers).name,
  });
  return jwt?.session;
}

export async function cookieSession(runtime: Runtime, headers: Headers): Promise<Session | null> {
  const secret = await cookieSecret(runtime, headers);
  return secret === undefined ? null : runtime.sessions.identify(secret);
}
