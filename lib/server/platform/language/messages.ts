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

type Tree = Record<string, unknown>;

/** The messages with these whole keys, nested as they are in the files. */
export function pickMessages(locale: Locale, keys: readonly string[]): Tree {
  const picked: Tree = {};
  for (const key of keys) {
    const groups = key.split('.');
    const name = groups.pop() ?? '';
    let [from, to]: [Tree, Tree] = [MESSAGES[locale], picked];
    for (const group of groups) [from, to] = [from[group] as Tree, (to[group] ??= {}) as Tree];
    to[name] = from[name];
  }
  return picked;
}
