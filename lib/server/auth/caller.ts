import { ok, refuse, type Result } from '../../protocol/refusal';
import { bearerOf } from '../http/bearer';
import { siteOf } from '../http/forwarded';
import type { Runtime } from '../runtime';
import { cookieUser } from './session-cookie';

/** The caller's user id, from a bearer token or else the session cookie. Null for a stranger. */
export async function identifyCaller(
  runtime: Runtime,
  { headers, method }: Request,
): Promise<Result<string | null>> {
  const token = bearerOf(headers);
  if (token !== null) {
    const userId = await runtime.users.identify(token);
    return userId === null ? refuse('bad-credentials') : ok(userId);
  }

  const userId = await cookieUser(runtime, headers);
  // A browser adds the cookie by itself, whichever page sends the request.
  const origin = headers.get('origin');
  if (
    userId !== null &&
    method !== 'GET' &&
    origin !== null &&
    URL.parse(origin)?.host !== siteOf(headers).host
  ) {
    return refuse('cross-origin', { site: siteOf(headers).origin });
  }
  return ok(userId);
}
