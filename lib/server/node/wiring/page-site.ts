import { cache } from 'react';
import type { Site } from '../../../protocol/site';
import { siteFor } from '../../api/pages/site';
import { pageSession } from './page-user';
import { sharedRuntime } from './shared-runtime';

/** The site as a page's reader sees it. It takes no query. */
export const pageSite = cache(async (): Promise<Site> => siteFor(sharedRuntime(), await pageSession()));
