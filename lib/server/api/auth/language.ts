import { cookies } from 'next/headers';
import { MINUTE_MS } from '../../../match/durations';
import type { Locale } from '../../../protocol/locale';
import type { Db } from '../../platform/db/db';
import { LANGUAGE_COOKIE } from '../../platform/language/choice';
import { asLocale, localeOfUser, storeLocale } from '../../platform/language/stored';
import { setCookie } from '../http/lasting-cookie';

/** Says for a few minutes that this browser's user has just switched the language. */
const SWITCHED_COOKIE = 'language-switched';

function remember(locale: Locale): Promise<void> {
  return setCookie(LANGUAGE_COOKIE, locale);
}

export async function switchLanguage(db: Db, userId: string | null, locale: Locale): Promise<void> {
  await remember(locale);
  if (userId === null) return;
  await storeLocale(db, userId, locale);
  await setCookie(SWITCHED_COOKIE, userId, 10 * MINUTE_MS);
}

/**
 * On signing in, the browser takes on the account's language, because its own may be the last user's. Only a switch
 * that the guest who is signing in has just made goes the other way.
 */
export async function agreeOnLanguage(db: Db, userId: string, replacedId: string | undefined): Promise<void> {
  const hasSwitched =
    replacedId !== undefined && (await cookies()).get(SWITCHED_COOKIE)?.value === replacedId;
  const guest = hasSwitched ? await db.user.findUnique({ where: { id: replacedId, kind: 'guest' } }) : null;
  if (guest) await storeLocale(db, userId, asLocale(guest.locale));
  await remember(await localeOfUser(db, userId));
}
