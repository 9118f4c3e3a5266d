import type { IncomingMessage, ServerResponse } from 'node:http';
import { refuse } from '../../protocol/refusal';
import { problemOf } from '../wording';
import { stampForwarded } from './forwarded';
import { PROBLEM_TYPE } from './respond';

function hasDecodablePath({ url = '' }: IncomingMessage): boolean {
  try {
    decodeURIComponent(url.split('?', 1).join());
    return true;
  } catch {
    return false;
  }
}

/** Prepares a request for Next.js, or refuses one that it would answer with a 500. */
export function admit(request: IncomingMessage, response: ServerResponse, appUrl: URL | undefined): boolean {
  if (stampForwarded(request, appUrl) && hasDecodablePath(request)) return true;
  const problem = problemOf(refuse('invalid-address'));
  response.writeHead(problem.status, { 'content-type': PROBLEM_TYPE }).end(JSON.stringify(problem));
  return false;
}
