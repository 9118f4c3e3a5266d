/** What pages share. */
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { GameName } from '../../../games/registry';
import { CARD_SIZE, cardPath } from '../../../protocol/links';
import type { Result } from '../../../protocol/refusal';
import type { MessageKey } from '../../platform/language/wording';

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** Whatever the API would refuse is, to a page, not found. */
export function found<T>(result: Result<T>): T {
  return result.ok ? result.value : notFound();
}

export function titled(key: MessageKey): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}

/**
 * How a link looks in a chat. Its picture is a file that is the same for all of a game's links: it can give nothing
 * away, and drawing it takes no time from the games.
 */
export function previewCard(title: string, description: string, game?: GameName): Metadata {
  return {
    description,
    openGraph: { title, description, images: { url: cardPath(game), ...CARD_SIZE } },
    twitter: { card: 'summary_large_image' },
  };
}
