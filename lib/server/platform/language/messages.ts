import en from '../../../../messages/en.json';
import zhTW from '../../../../messages/zh-TW.json';
import type { Locale } from '../../../protocol/locale';

export type Messages = typeof en;

declare module 'next-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
  }
}

export const MESSAGES: Record<Locale, Messages> = { en, 'zh-TW': zhTW };

/** What no client component reads. `messages/usage.test.ts` keeps this exact. */
const SERVER_ONLY = [
  'card',
  'causes',
  'errors',
  'faults',
  'guestName',
  'leaderboard',
  'mail',
  'mailPage',
  'notFound',
  'offlinePage',
  'outage',
];

export function browserMessages(locale: Locale): object {
  return Object.fromEntries(
    Object.entries(MESSAGES[locale]).filter(([group]) => !SERVER_ONLY.includes(group)),
  );
}
