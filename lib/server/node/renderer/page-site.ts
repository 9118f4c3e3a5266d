import { headers } from 'next/headers';
import { cache } from 'react';
import type { Site } from '../../../protocol/site';
import { siteFor } from '../../api/pages/site';
import { pageRuntime } from './page-runtime';
import { isOfflineCopy, pageSession } from './page-user';

/** The site as a page's reader sees it. It takes no query. */
export const pageSite = cache(async (): Promise<Site> => {
  const site = await siteFor(pageRuntime(), await pageSession(), await headers());
  // A stored copy would go on announcing for ever, and the logo is not stored with it.
  return (await isOfflineCopy()) ? { ...site, announcement: null, logo: null } : site;
});
