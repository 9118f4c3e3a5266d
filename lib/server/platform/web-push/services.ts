/** Chrome and its relatives, Chromium, Firefox, Safari, and Edge on Windows. */
const KNOWN_HOST =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[a-z\d-]+\.(push\.apple\.com|notify\.windows\.com))$/;

const TIMEOUT_MS = 10_000;

/** The caller chooses the endpoint, so without this the server would post to any address that it can reach. */
export function isKnownService(endpoint: string): boolean {
  const url = URL.parse(endpoint);
  return url?.protocol === 'https:' && KNOWN_HOST.test(url.host) && url.username + url.password === '';
}

export interface Receipt {
  status: number;
  /** Seconds, or a date. */
  retryAfter?: string | null;
}

/** Hands an encrypted message to a push service. */
export type Post = (endpoint: string, headers: Record<string, string>, body: Buffer) => Promise<Receipt>;

export const post: Post = async (endpoint, headers, body) => {
  const response = await fetch(endpoint, {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  return { status: response.status, retryAfter: response.headers.get('retry-after') };
};
