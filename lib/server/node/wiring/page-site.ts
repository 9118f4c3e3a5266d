import { headers } from 'next/headers';
import { cache } from 'react';
import { OFFLINE_COPY_HEADER } from '../../../protocol/offline-copy';
import type { Site } from '../../../protocol/site';
import { siteFor } from '../../api/pages/site';
import { pageSession } from './page-user';
import { sharedRuntime } from './shared-runtime';

/** The site as a page's reader sees it. It takes no query. */
export const pageSite = cache(async (): Promise<Site> => {
  const site = await siteFor(sharedRuntime(), await pageSession());
  // A stored copy would go on announcing for ever, and the logo is not stored with it.
  return (await headers()).has(OFFLINE_COPY_HEADER) ? { ...site, announcement: null, logo: null } : site;
});
