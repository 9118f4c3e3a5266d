import { refuse } from '../../../protocol/refusal';
import type { Method } from '../../../protocol/route-spec';
import { respondWithProblem } from './respond';
import type { RouteRequest } from './route-request';

export type Handler<Params = object> = (
  request: RouteRequest,
  context: { params: Promise<Params> },
) => Promise<Response>;

export type Handlers<Params> = Record<Method, Handler<Params>>;

/** A route's handlers, with a coded error for every other method. */
export function onlyMethods<Params = object>(handlers: Partial<Handlers<Params>>): Handlers<Params> {
  const refusal = refuse('method-not-allowed', { allowed: Object.keys(handlers).join(', ') });
  const other = (request: RouteRequest): Promise<Response> =>
    Promise.resolve(respondWithProblem(refusal, request));
  return { DELETE: other, GET: other, PATCH: other, POST: other, PUT: other, ...handlers };
}
