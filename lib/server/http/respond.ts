import type { Refusal } from '../../protocol/refusal';
import { problemOf } from '../wording';

/** Replies differ by viewer and by the moment, so no cache may keep one. */
export const NO_STORE = { 'cache-control': 'no-store' };

export const PROBLEM_TYPE = 'application/problem+json';

export function respond(body: unknown, status: number): Response {
  return status === 204
    ? new Response(null, { status, headers: NO_STORE })
    : Response.json(body, { status, headers: NO_STORE });
}

export function respondWithProblem(refusal: Refusal): Response {
  const problem = problemOf(refusal);
  const headers = new Headers({ ...NO_STORE, 'content-type': PROBLEM_TYPE });
  if (refusal.retryAfterSeconds !== undefined) headers.set('retry-after', String(refusal.retryAfterSeconds));
  if (problem.status === 401) headers.set('www-authenticate', 'Bearer');
  return Response.json(problem, { status: problem.status, headers });
}
