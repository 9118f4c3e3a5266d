import { refuse } from '@/lib/protocol/refusal';
import { admitCaller } from '@/lib/server/api/auth/caller';
import type { Handler } from '@/lib/server/api/http/methods';
import { NO_STORE, respondWithProblem } from '@/lib/server/api/http/respond';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';
import { isMailLink, mailPagePath } from '@/lib/server/platform/mail/addresses';

type LinkHandler = Handler<{ link: string; token: string }>;

function seeOther(location: string): Response {
  return new Response(null, { status: 303, headers: { ...NO_STORE, location } });
}

/** Scanners open every link in every mail, so a link takes effect only by a press of its page's button. */
export const GET: LinkHandler = async (_request, { params }) => {
  const { link, token } = await params;
  return seeOther(isMailLink(link) ? mailPagePath(link, token) : '/mail/unknown');
};

/** That button, or a mail program's own, which must not be redirected (RFC 8058). */
export const POST: LinkHandler = async (request, { params }) => {
  const runtime = sharedRuntime();
  const caller = await admitCaller(runtime, request.headers);
  if (!caller.ok) return respondWithProblem(caller, request);
  const { link, token } = await params;
  const outcome = isMailLink(link)
    ? await runtime.accounts.mailLinks.follow(link, token, caller.value?.userId)
    : 'unknown';
  const isPage = new URL(request.url).searchParams.has('page');
  if (outcome === 'needs-sign-in')
    return isPage
      ? seeOther(mailPagePath(link, token))
      : respondWithProblem(refuse('unauthenticated'), request);
  if (isPage) return seeOther(`/mail/${outcome}`);
  return new Response(null, { status: outcome === 'unknown' ? 404 : outcome === 'barred' ? 403 : 200 });
};
