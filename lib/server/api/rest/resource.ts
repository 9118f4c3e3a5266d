import { refuse } from '../../../protocol/refusal';
import { respondWithProblem } from '../http/respond';
import type { Handler } from './route';

type Handlers<Params> = Record<'DELETE' | 'GET' | 'PATCH' | 'POST' | 'PUT', Handler<Params>>;

/** A route's handlers, with a coded error for every other method. Next.js's own 405 has no body. */
export function resource<Params = object>(handlers: Partial<Handlers<Params>>): Handlers<Params> {
  const refusal = refuse('method-not-allowed', { allowed: Object.keys(handlers).join(', ') });
  const other = (request: Request): Promise<Response> =>
    Promise.resolve(respondWithProblem(refusal, request));
  return { DELETE: other, GET: other, PATCH: other, POST: other, PUT: other, ...handlers };
}
