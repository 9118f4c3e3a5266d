import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import { crossOriginRefusal } from '../http/cross-origin';
import { addressOf } from '../http/forwarded';
import { bearerOf } from './bearer';
import { cookieSecret } from './session-cookie';

/**
 * Counts a request, and gives its session, from a bearer token or else the cookie. Null for a stranger. The count comes
 * before any query, so guessing at secrets costs nothing past the limit.
 */
export async function admitCaller(
  needs: Needs<'authSecret' | 'limits' | 'sessions'>,
  headers: Headers,
  atEntrance = false,
): Promise<Result<Session | null>> {
  const bearer = bearerOf(headers);
  const secret = bearer ?? (await cookieSecret(needs, headers));
  const known = secret === undefined ? null : needs.sessions.recall(secret);
  const allowed = await needs.limits.request(addressOf(headers), known?.id);
  if (!allowed.ok) return allowed;

  const session = known ?? (secret === undefined ? null : await needs.sessions.identify(secret, atEntrance));
  if (bearer !== null) return session ? ok(session) : refuse('bad-credentials');
  return (session && crossOriginRefusal(headers)) ?? ok(session);
}
