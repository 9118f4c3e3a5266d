import { MINUTE_MS } from '../../../match/durations';
import type { Locale } from '../../../protocol/locale';
import type { Db } from '../../platform/db/db';
import { LANGUAGE_COOKIE } from '../../platform/language/choice';
import { asLocale, localeOfUser, storeLocale } from '../../platform/language/stored';
import { lastingCookie, respondWithCookies, type LastingCookie } from '../http/lasting-cookie';

/** Says for a few minutes that this browser's user has just switched the language. */
export const SWITCHED_COOKIE = 'language-switched';

export async function switchLanguage(db: Db, userId: string | null, locale: Locale): Promise<Response> {
  const chosen = lastingCookie(LANGUAGE_COOKIE, locale);
  if (userId === null) return respondWithCookies([chosen]);
  await storeLocale(db, userId, locale);
  return respondWithCookies([chosen, lastingCookie(SWITCHED_COOKIE, userId, 10 * MINUTE_MS)]);
}

/**
 * On signing in, the browser takes on the account's language, because its own may be the last user's. Only a switch
 * that the guest who is signing in has just made goes the other way.
 */
export async function agreeOnLanguage(db: Db, userId: string, switchedBy?: string): Promise<LastingCookie> {
  const guest = switchedBy && (await db.user.findUnique({ where: { id: switchedBy, kind: 'guest' } }));
  if (guest) await storeLocale(db, userId, asLocale(guest.locale));
  return lastingCookie(LANGUAGE_COOKIE, await localeOfUser(db, userId));
}
