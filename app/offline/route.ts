import { getLocale } from 'next-intl/server';
import { HTML_TYPE, plainPage } from '@/lib/server/api/http/plain-page';

/** The service worker keeps this. */
export async function GET(): Promise<Response> {
  return new Response(plainPage(await getLocale(), 'offlinePage'), {
    headers: { 'content-type': HTML_TYPE },
  });
}
