import type { IncomingMessage } from 'node:http';
import { parseCookie } from 'cookie';
import Negotiator from 'negotiator';
import { DEFAULT_LOCALE, LOCALES, type Locale } from '../../../protocol/locale';

export const LANGUAGE_COOKIE = 'language';

/** Only the language counts, not its region or script: whoever asks for any Chinese reads ours more easily than English. */
export function nearestLocale(tag = ''): Locale | undefined {
  const languageOf = (each: string): string => each.toLowerCase().replace(/[-_].*/, '');
  return LOCALES.find((locale) => languageOf(locale) === languageOf(tag));
}

/** What the switch, or the last sign-in, has set in this browser. */
function chosenLocale(cookie: string | null | undefined): Locale | undefined {
  return nearestLocale(parseCookie(cookie ?? '')[LANGUAGE_COOKIE]);
}

function negotiate(cookie: string | null | undefined, accepted: string | null | undefined): Locale {
  const tags = new Negotiator({ headers: { 'accept-language': accepted ?? '' } }).languages();
  return chosenLocale(cookie) ?? tags.map(nearestLocale).find(Boolean) ?? DEFAULT_LOCALE;
}

/** The language to answer a request in: the browser's switch, or else the first of `Accept-Language` that Parlor has. */
export function localeOf(headers: Headers): Locale {
  return negotiate(headers.get('cookie'), headers.get('accept-language'));
}

/** The same, for a request that reaches no route. */
export function localeOfMessage({ headers }: IncomingMessage): Locale {
  return negotiate(headers.cookie, headers['accept-language']);
}
