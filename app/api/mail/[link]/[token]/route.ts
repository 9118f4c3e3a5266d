import { confirmEmail } from '@/lib/server/accounts/email';
import type { Handler } from '@/lib/server/http/route';
import { isId } from '@/lib/server/ids';
import { followLink, MAIL_LINKS } from '@/lib/server/mail/addresses';
import { sharedRuntime } from '@/lib/server/shared-runtime';

type LinkHandler = Handler<{ link: string; token: string }>;

async function follow({ link: name, token }: { link: string; token: string }): Promise<string> {
  const link = MAIL_LINKS.find((each) => each === name);
  if (link === 'verify') return (await confirmEmail(sharedRuntime(), token)) ? 'confirmed' : 'unknown';
  if (!link || !isId(token) || !(await followLink(sharedRuntime().db, link, token))) return 'unknown';
  return link === 'confirm' ? 'confirmed' : 'unsubscribed';
}

export const GET: LinkHandler = async (_request, { params }) =>
  new Response(null, { status: 303, headers: { location: `/mail/${await follow(await params)}` } });

/** A mail program's own unsubscribe button (RFC 8058). */
export const POST: LinkHandler = async (_request, { params }) =>
  new Response(null, { status: (await follow(await params)) === 'unknown' ? 404 : 200 });

/** A scanner that only checks a link must not follow it. */
export function HEAD(): Response {
  return new Response(null);
}
