import { isEntryPath } from '../../../protocol/links';

/** Where `next` leads, if that is on this site and no way in. Else the home page. */
export function returnPath(next: unknown): string {
  const site = 'http://site.invalid';
  const url = typeof next === 'string' ? URL.parse(next, site) : null;
  const isPage =
    url?.href.startsWith(`${site}/`) && !url.pathname.startsWith('//') && !isEntryPath(url.pathname);
  return url && isPage ? url.pathname + url.search : '/';
}
