/** What stands between a request and next-auth, which takes much of what it cannot read for a fault of the server. */
import NextAuth from 'next-auth';
import { cookies } from 'next/headers';
import { NextRequest } from 'next/server';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { readBody } from '../http/body';
import { crossOriginRefusal } from '../http/cross-origin';
import { addressOf } from '../http/forwarded';
import type { Handler } from '../http/methods';
import { respondWithProblem } from '../http/respond';
import type { RouteRequest } from '../http/route-request';
import { authOptions, type AuthNeeds } from './options';

/** Of the rest, `_log` lets anyone write to the log, and a callback by the wrong method is a 500. */
const OFFERED =
  /^(GET (csrf|providers|session|signin|error|callback\/(github|google))|POST (signout|signin\/\w+|callback\/(guest|password|invitation)))$/;

/** A bad address in this cookie, which any site on the same host can set, would fail every request until it expired. */
async function dropBadCallbackCookie(): Promise<void> {
  const jar = await cookies();
  for (const { name, value } of jar.getAll()) {
    const isBad =
      /^(__Secure-)?next-auth\.callback-url$/.test(name) &&
      !/^https?:$/.test(URL.parse(value)?.protocol ?? '');
    if (isBad) jar.set(name, '', { maxAge: 0, secure: name.startsWith('__Secure-') });
  }
}

/** The address to come back to is taken from a form only. `error` is copied into a header as it is. */
function cleanUrl(request: RouteRequest): URL {
  const url = new URL(request.url);
  url.searchParams.delete('callbackUrl');
  if (url.searchParams.getAll('error').some((error) => /[^\w-]/.test(error)))
    url.searchParams.set('error', 'Default');
  return url;
}

async function vetted(
  { limits }: AuthNeeds,
  request: RouteRequest,
  path: string[],
): Promise<Result<NextRequest>> {
  const { method } = request;
  const allowed = await limits.request(addressOf(request.headers), undefined);
  if (!allowed.ok) return allowed;
  if (!OFFERED.test(`${method} ${path.map(encodeURIComponent).join('/')}`)) return refuse('route-not-found');
  await dropBadCallbackCookie();
  if (method === 'GET') return ok(new NextRequest(cleanUrl(request)));

  // next-auth's own guard is a cookie, which a site on another port can plant. And it would read a body of any size.
  const body = crossOriginRefusal(request.headers) ?? (await readBody(request));
  if (!body.ok) return body;
  const headers = { 'content-type': 'application/x-www-form-urlencoded' };
  return ok(new NextRequest(cleanUrl(request), { method, headers, body: body.value }));
}

export function authHandler(needsOf: () => AuthNeeds): Handler<{ nextauth: string[] }> {
  return async (request, context) => {
    const passed = await vetted(needsOf(), request, (await context.params).nextauth);
    if (!passed.ok) return respondWithProblem(passed, request);
    return NextAuth(
      passed.value,
      context,
      await authOptions(needsOf(), request.headers),
    ) as Promise<Response>;
  };
}
