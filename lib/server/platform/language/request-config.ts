import { getRequestConfig } from 'next-intl/server';
import { headers } from 'next/headers';
import { localeOf } from './choice';
import { MESSAGES } from './messages';

/** next-intl asks this once for each page that it renders. */
export default getRequestConfig(async () => {
  const locale = localeOf(await headers());
  return { locale, timeZone: 'UTC', messages: MESSAGES[locale] };
});
