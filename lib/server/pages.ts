/** What pages share. */
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { Result } from '../protocol/refusal';
import type { MessageKey } from './wording';

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** Whatever the API would refuse is, to a page, not found. */
export function found<T>(result: Result<T>): T {
  return result.ok ? result.value : notFound();
}

export function titled(key: MessageKey): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}
