import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RateLimits } from '../../platform/limits/rate-limits';
import { isForApi } from './admit';
import { writeProblem } from './respond';

/** Counts a request for a page, which costs far more than one to an API. False if that has refused it. */
export async function countPage(
  limits: RateLimits,

  request: IncomingMessage,
  response: ServerResponse,
): Promise<boolean> {
  if (isForApi(request) || request.url?.startsWith('/_next/static/')) return true;
  const allowed = await limits.consume('pages', String(request.headers['x-forwarded-for']));
  if (!allowed.ok) writeProblem(allowed, request, response);
  return allowed.ok;
}
