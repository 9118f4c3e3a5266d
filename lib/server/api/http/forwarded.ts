import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import type { Config } from '../../platform/config/config';

export type Front = Pick<Config, 'appUrl' | 'isTrustedProxy'>;

/** The nearest address, going back along `X-Forwarded-For`, that is not a declared proxy's. */
export function clientAddress(request: IncomingMessage, { isTrustedProxy }: Front): string {
  return proxyAddress(request, isTrustedProxy);
}

/**
 * Next.js passes on whatever forwarding headers a client makes up. Overwriting them here lets routes and
 * next-auth trust them. Returns the site, or null when the request names no usable host.
 */
export function stampForwarded(request: IncomingMessage, front: Front): URL | null {
  const { headers } = request;
  const site = front.appUrl ?? URL.parse(`http://${headers.host ?? ''}`);
  if (!site) return null;
  headers['x-forwarded-for'] = clientAddress(request, front);
  headers['x-forwarded-host'] = site.host;
  headers['x-forwarded-proto'] = site.protocol.slice(0, -1);
  return site;
}

/** `APP_URL`, or else the address that this request was sent to. */
export function siteOf(headers: Headers): URL {
  return new URL(`${headers.get('x-forwarded-proto') ?? ''}://${headers.get('x-forwarded-host') ?? ''}`);
}

export function addressOf(headers: Headers): string {
  return headers.get('x-forwarded-for') ?? '';
}
