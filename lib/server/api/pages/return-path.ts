import { isEntryPath } from '../../../protocol/links';

/** Where `next` leads, if that is on this site and no way in. Else the home page. */
export function returnPath(next: unknown): string {
  const site = 'http://site.invalid';
  const url = typeof next === 'string' ? URL.parse(next, site) : null;
  const isPage =
    url?.href.startsWith(`${site}/`) && !url.pathname.startsWith('//') && !isEntryPath(url.pathname);
  return url && isPage ? url.pathname + url.search : '/';
}

/** After a failure at another site, next-auth gives the page that was wanted as a whole address. */
export function pathOf(address: unknown): string | undefined {
  const url = typeof address === 'string' ? URL.parse(address) : null;
  return url ? url.pathname + url.search : undefined;
}
