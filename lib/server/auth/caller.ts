import { ok, refuse, type Result } from '../../protocol/refusal';
import { bearerOf } from '../http/bearer';
import { siteOf } from '../http/forwarded';
import type { Runtime } from '../runtime';
import { cookieSession } from './session-cookie';
import type { Session } from './sessions';

/** The caller's session, from a bearer token or else the cookie. Null for a stranger. */
export async function identifyCaller(runtime: Runtime, headers: Headers): Promise<Result<Session | null>> {
  const token = bearerOf(headers);
  if (token !== null) {
    const session = await runtime.sessions.identify(token);
    return session ? ok(session) : refuse('bad-credentials');
  }

  const session = await cookieSession(runtime, headers);
  // A browser adds the cookie by itself, whichever page sends the request.
  const origin = headers.get('origin');
  if (session && origin !== null && URL.parse(origin)?.host !== siteOf(headers).host) {
    return refuse('cross-origin', { site: siteOf(headers).origin });
  }
  return ok(session);
}
