import type { CookieOption } from 'next-auth';
import { getToken } from 'next-auth/jwt';
import { NextRequest } from 'next/server.js';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import { deriveKey } from '../../platform/base/ids';
import { siteOf } from '../http/forwarded';

declare module 'next-auth/jwt' {
  interface JWT {
    /** The secret of a session row, which is looked up on use so that it can be revoked. */
    session?: string;
  }
}

export type SessionSource = Needs<'authSecret' | 'sessions'>;

/** Cookies ignore ports, so each installation has its own cookie name. Otherwise two on one host would share one. */
export function sessionCookie({ authSecret }: Needs<'authSecret'>, headers: Headers): CookieOption {
  const secure = siteOf(headers).protocol === 'https:';
  const tag = deriveKey(authSecret, 'cookie').toString('hex').slice(0, 8);
  return {
    name: `${secure ? '__Host-' : ''}parlor-session-${tag}`,
    options: { httpOnly: true, sameSite: 'lax', path: '/', secure },
  };
}

/** The session's secret, from next-auth's encrypted cookie. */
export async function cookieSecret(source: SessionSource, headers: Headers): Promise<string | undefined> {
  const cookie = headers.get('cookie');
  if (cookie === null) return undefined;
  const req = new NextRequest(siteOf(headers), { headers: { cookie } });
  const jwt = await getToken({
    req,
    secret: source.authSecret,
    cookieName: sessionCookie(source, headers).name,
  });
  return jwt?.session;
}

export async function cookieSession(source: SessionSource, headers: Headers): Promise<Session | null> {
  const secret = await cookieSecret(source, headers);
  return secret === undefined ? null : source.sessions.identify(secret);
}
