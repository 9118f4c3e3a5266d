import { ok, refuse, type Result } from '../../../protocol/refusal';
import { bearerOf } from './bearer';
import { crossOriginRefusal } from '../http/cross-origin';
import { cookieSession, type SessionSource } from './session-cookie';
import type { Session } from '../../people/sessions/sessions';

/** The caller's session, from a bearer token or else the cookie. Null for a stranger. */
export async function identifyCaller(
  source: SessionSource,
  headers: Headers,
): Promise<Result<Session | null>> {
  const token = bearerOf(headers);
  if (token !== null) {
    const session = await source.sessions.identify(token);
    return session ? ok(session) : refuse('bad-credentials');
  }

  const session = await cookieSession(source, headers);
  return (session && crossOriginRefusal(headers)) ?? ok(session);
}
