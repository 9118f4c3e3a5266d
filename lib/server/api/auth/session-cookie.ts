import type { CookieOption } from 'next-auth';
import { getToken, type GetTokenParams } from 'next-auth/jwt';
import type { Needs } from '../../features/feature';
import { deriveKey } from '../../platform/base/ids';
import { siteOf } from '../http/forwarded';
import { cookiesIn } from '../http/lasting-cookie';

declare module 'next-auth/jwt' {
  interface JWT {
    /** The secret of a session row, which is looked up on use so that it can be revoked. */
    session?: string;
  }
}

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
export async function cookieSecret(
  source: Needs<'authSecret'>,
  headers: Headers,
): Promise<string | undefined> {
  if (!headers.has('cookie')) return undefined;
  // next-auth reads only these two. Without the headers, it cannot take a bearer token for a cookie.
  const req = { cookies: cookiesIn(headers), headers: {} } as GetTokenParams['req'];
  const jwt = await getToken({
    req,
    secret: source.authSecret,
    cookieName: sessionCookie(source, headers).name,
  });
  return jwt?.session;
}
