import { getLocale } from 'next-intl/server';
import { HTML_TYPE, plainPage } from '@/lib/server/api/http/plain-page';

/** The service worker keeps this. A device that can play offline asks for it with `?play`. */
export async function GET(request: Request): Promise<Response> {
  const canPlay = new URL(request.url).searchParams.has('play');
  return new Response(plainPage(await getLocale(), 'offlinePage', { canPlay }), {
    headers: { 'content-type': HTML_TYPE },
  });
}
