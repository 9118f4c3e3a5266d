import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { MAX_URL_BYTES } from '../../../protocol/limits';
import { refuse, type Refusal } from '../../../protocol/refusal';
import type { RealtimeSettings } from '../../../protocol/resources';
import { CLASSIC_ROOT } from './classic-roots';
import { DATA_POLICY, pagePolicy } from './content-policy';
import { stampForwarded, type Front } from './forwarded';
import { writeProblem } from './respond';
import { cleanTarget } from './target';

export interface Door extends Front {
  dev: boolean;
  realtimeAt(site: URL): RealtimeSettings;
}

const API_METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'];
/** Next.js would take a POST to a page for a server action, and Parlor has none. */
const PAGE_METHODS = ['GET', 'HEAD'];

const ALWAYS = new Map([
  // The address of an unlisted room is its invitation.
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
]);

const FOR_PAGES = new Map([
  ['x-frame-options', 'DENY'],
  ['permissions-policy', 'camera=(), microphone=(), geolocation=(), payment=(), usb=()'],
]);

/** Browsers heed these only over HTTPS. Other sites under the same domain are not Parlor's to speak for. */
const OVER_HTTPS = new Map([
  ['strict-transport-security', 'max-age=31536000'],
  ['cross-origin-opener-policy', 'same-origin'],
]);

/** With `*`, browsers send a bearer token from any page, and never show that page a reply to a cookie. */
const CORS = new Map([
  ['access-control-allow-origin', '*'],
  ['access-control-expose-headers', 'Retry-After'],
]);

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
  'access-control-allow-headers': 'Authorization, Content-Type',
  'access-control-max-age': '86400',
};

export function isForApi({ url = '' }: IncomingMessage): boolean {
  return url.startsWith('/api/') || CLASSIC_ROOT.test(url);
}

function guardPage({ headers }: IncomingMessage, response: ServerResponse, site: URL, door: Door): void {
  const policy = pagePolicy(randomBytes(16).toString('base64'), door.realtimeAt(site), door.dev);
  headers['content-security-policy'] = policy;
  response.setHeaders(FOR_PAGES).setHeader('content-security-policy', policy);
}

function prepare(request: IncomingMessage, response: ServerResponse, door: Door): Refusal | null {
  const { url = '', method = '' } = request;
  if (url.length > MAX_URL_BYTES) return refuse('url-too-long', { kilobytes: MAX_URL_BYTES / 1024 });
  const site = stampForwarded(request, door);
  if (!site) return refuse('invalid-address');
  if (site.protocol === 'https:') response.setHeaders(OVER_HTTPS);

  request.url = cleanTarget(url);
  const isApi = isForApi(request);
  if (isApi) response.setHeader('content-security-policy', DATA_POLICY);
  else guardPage(request, response, site, door);

  // The development overlay posts to paths of its own.
  const allowed = isApi || door.dev ? API_METHODS : PAGE_METHODS;
  return allowed.includes(method) ? null : refuse('method-not-allowed', { allowed: allowed.join(', ') });
}

/** Prepares a request and the headers that its reply must have, or answers it. */
export function admit(request: IncomingMessage, response: ServerResponse, door: Door): boolean {
  response.setHeaders(ALWAYS);
  const refusal = prepare(request, response, door);
  const isOpenToAll = request.url?.startsWith('/api/v1/') === true;
  if (isOpenToAll) response.setHeaders(CORS);

  if (refusal) writeProblem(refusal, request, response);
  else if (isOpenToAll && request.method === 'OPTIONS') response.writeHead(204, PREFLIGHT).end();
  else return true;
  return false;
}
