import type { RealtimeSettings } from '../../../protocol/resources';

/** For a reply that is data: a browser that is tricked into showing it runs and loads nothing. */
export const DATA_POLICY = "default-src 'none'; frame-ancestors 'none'";

/** A policy has no way to write an IPv6 address. `'self'` covers the built-in gateway on one. */
function socketSource({ host, port, tls }: RealtimeSettings): string {
  return /^[a-z\d.-]+$/i.test(host) ? `${tls ? 'wss' : 'ws'}://${host}:${port}` : '';
}

/** Only scripts that carry this reply's nonce run, and those that they load. Next.js reads the nonce from here. */
export function pagePolicy(nonce: string, realtime: RealtimeSettings, dev: boolean): string {
  return [
    "default-src 'self'",
    // In development React rebuilds the server's stack traces with `eval`, and the overlay writes styles of its own.
    `script-src 'nonce-${nonce}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ''}`,
    `style-src 'self' ${dev ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    // Boards place their pieces by `style` attributes, which cannot carry a nonce.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data:",
    `connect-src 'self' ${socketSource(realtime)}`,
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** For a page that Next.js does not render. */
export function nonceOf(headers: Headers): string {
  return /'nonce-([^']+)'/.exec(headers.get('content-security-policy') ?? '')?.[1] ?? '';
}
