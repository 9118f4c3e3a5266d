import { cookies } from 'next/headers';
import { DAY_MS, SECOND_MS } from '../../../match/durations';
import type { Locale } from '../../../protocol/locale';
import type { Db } from '../../platform/db/db';
import { chosenLocale, LANGUAGE_COOKIE } from '../../platform/language/choice';
import { localeOfUser, storeLocale } from '../../platform/language/stored';

const REMEMBERED_SECONDS = (400 * DAY_MS) / SECOND_MS;

/** Safari would forget within a week a cookie that a script had set. */
async function remember(locale: Locale): Promise<void> {
  const options = { maxAge: REMEMBERED_SECONDS, sameSite: 'lax', httpOnly: true } as const;
  (await cookies()).set(LANGUAGE_COOKIE, locale, options);
}

export async function switchLanguage(db: Db, userId: string | null, locale: Locale): Promise<void> {
  if (userId !== null) await storeLocale(db, userId, locale);
  await remember(locale);
}

/** On signing in, a browser that has been switched decides the account's language, and any other takes it on. */
export async function agreeOnLanguage(db: Db, userId: string, headers: Headers): Promise<void> {
  const chosen = chosenLocale(headers.get('cookie'));
  await (chosen ? storeLocale(db, userId, chosen) : remember(await localeOfUser(db, userId)));
}
