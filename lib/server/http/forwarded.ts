import type { IncomingMessage } from 'node:http';

/**
 * Next.js passes on whatever forwarding headers a client makes up. Overwriting them here lets routes and
 * next-auth trust them. False when the request names no usable host.
 */
export function stampForwarded({ headers, socket }: IncomingMessage, appUrl: URL | undefined): boolean {
  const site = appUrl ?? URL.parse(`http://${headers.host ?? ''}`);
  if (!site) return false;
  headers['x-forwarded-for'] = socket.remoteAddress;
  headers['x-forwarded-host'] = site.host;
  headers['x-forwarded-proto'] = site.protocol.slice(0, -1);
  return true;
}

/** `APP_URL`, or else the address that this request was sent to. */
export function siteOf(headers: Headers): URL {
  return new URL(`${headers.get('x-forwarded-proto') ?? ''}://${headers.get('x-forwarded-host') ?? ''}`);
}

export function addressOf(headers: Headers): string {
  return headers.get('x-forwarded-for') ?? '';
}
