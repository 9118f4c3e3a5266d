/** What pages share. */
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { GameName } from '../../../games/registry';
import { CARD_SIZE, cardPath, iconPath } from '../../../protocol/links';
import type { Result } from '../../../protocol/refusal';
import type { Site } from '../../../protocol/site';
import { DEFAULT_SITE_NAME } from '../../platform/face/face-store';
import type { MessageKey } from '../../platform/language/wording';

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** Whatever the API would refuse is, to a page, not found. */
export function found<T>(result: Result<T>): T {
  return result.ok ? result.value : notFound();
}

export function titled(key: MessageKey): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations())(key) });
}

export function descriptionOf(
  { access, welcome }: Site,
  t: (key: 'site.description' | 'site.forMembers') => string,
): string {
  return welcome || t(access === 'open' ? 'site.description' : 'site.forMembers');
}

/**
 * How a link looks in a chat. Its picture is a file that is the same for all of a game's links, or of the site's: it can
 * give nothing away, and drawing it takes no time from the games. The large ones have Parlor's name on them.
 */
export function previewCard(
  { access, name, logo }: Site,
  title: string,
  description: string,
  game?: GameName,
): Metadata {
  const isParlor = access === 'open' && name === DEFAULT_SITE_NAME && logo === null;
  const images = isParlor ? { url: cardPath(game), ...CARD_SIZE } : iconPath(logo, 512);
  return {
    description,
    openGraph: { siteName: name, title, description, images },
    twitter: { card: isParlor ? 'summary_large_image' : 'summary' },
  };
}
