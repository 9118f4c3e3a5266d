import type { IncomingMessage, ServerResponse } from 'node:http';
import { refuse } from '../../protocol/refusal';
import { problemOf } from '../wording';
import { stampForwarded, type Front } from './forwarded';
import { PROBLEM_TYPE } from './respond';

/** Next.js matches paths exactly, and the clients of these APIs are used to any letter case. */
const CLASSIC_ROOT = /^\/(battleship|api\/games|_ah\/api\/battleship\/v1)\b/i;

/** Next.js answers a path that it cannot decode with a 500. In such a path, a `%` was meant as itself. */
function withDecodablePath(url: string): string {
  return url.replace(/^[^?]*/, (path) => {
    try {
      decodeURIComponent(path);
      return path;
    } catch {
      return path.replaceAll('%', '%25');
    }
  });
}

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

/** Prepares a request for Next.js, or answers it. */
export function admit(request: IncomingMessage, response: ServerResponse, front: Front): boolean {
  request.url &&= withDecodablePath(request.url).replace(CLASSIC_ROOT, (root) => root.toLowerCase());
  if (request.url?.startsWith('/api/v1/')) {
    response.setHeaders(CORS);
    if (request.method === 'OPTIONS') {
      response.writeHead(204, PREFLIGHT).end();
      return false;
    }
  }
  if (stampForwarded(request, front)) return true;
  const problem = problemOf(refuse('invalid-address'));
  response.writeHead(problem.status, { 'content-type': PROBLEM_TYPE }).end(JSON.stringify(problem));
  return false;
}
