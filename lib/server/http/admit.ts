import type { IncomingMessage, ServerResponse } from 'node:http';
import { refuse } from '../../protocol/refusal';
import { problemOf } from '../wording';
import { stampForwarded } from './forwarded';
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

/** Prepares a request for Next.js, or refuses it. */
export function admit(request: IncomingMessage, response: ServerResponse, appUrl: URL | undefined): boolean {
  request.url &&= withDecodablePath(request.url).replace(CLASSIC_ROOT, (root) => root.toLowerCase());
  if (stampForwarded(request, appUrl)) return true;
  const problem = problemOf(refuse('invalid-address'));
  response.writeHead(problem.status, { 'content-type': PROBLEM_TYPE }).end(JSON.stringify(problem));
  return false;
}
