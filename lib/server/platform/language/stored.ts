import { DEFAULT_LOCALE, type Locale } from '../../../protocol/locale';
import type { Transaction } from '../db/db';
import { nearestLocale } from './choice';

export function asLocale(column: string): Locale {
  return nearestLocale(column) ?? DEFAULT_LOCALE;
}

/** The language of a user's mail and pushes, which answer no request. */
export async function localeOfUser(tx: Transaction, id: string): Promise<Locale> {
  return asLocale((await tx.user.findUniqueOrThrow({ where: { id }, select: { locale: true } })).locale);
}

export async function storeLocale(tx: Transaction, id: string, locale: Locale): Promise<void> {
  await tx.user.updateMany({ where: { id }, data: { locale } });
}
