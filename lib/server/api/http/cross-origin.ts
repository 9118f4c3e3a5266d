import { refuse, type Refusal } from '../../../protocol/refusal';
import { siteOf } from './forwarded';

function isFromElsewhere(headers: Headers): boolean {
  // Browsers say this of every request, reads included, but only over HTTPS or to localhost.
  const relation = headers.get('sec-fetch-site');
  if (relation !== null) return relation !== 'same-origin' && relation !== 'none';

  // Without `APP_URL`, Parlor cannot know that a proxy in front speaks HTTPS.
  const [origin, site] = [headers.get('origin'), siteOf(headers)];
  return origin !== null && origin !== site.origin && origin !== `https://${site.host}`;
}

/** A browser adds cookies by itself, whichever page sends the request. `SameSite` lets other ports and subdomains by. */
export function crossOriginRefusal(headers: Headers): Refusal | null {
  return isFromElsewhere(headers) ? refuse('cross-origin', { site: siteOf(headers).origin }) : null;
}
