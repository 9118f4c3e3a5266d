import { parse, parseJson } from '../../../protocol/parse';
import { refuse, type Result } from '../../../protocol/refusal';
import { emptySchema } from '../../../protocol/requests';
import type { Spec } from '../../../protocol/route-spec';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import { refusalFor } from '../../platform/failures/refusal-for';
import { admitCaller } from '../auth/caller';
import { readBody, uploadOf } from '../http/body';
import type { Handler } from '../http/methods';
import { respond, respondWithProblem } from '../http/respond';
import type { RouteRequest } from '../http/route-request';

export type RouteNeeds = Needs<'log' | 'authSecret' | 'limits' | 'moderators' | 'presence' | 'sessions'>;

export interface Call<Site, Input, Params, Caller extends Session | null> {
  runtime: Site;
  request: RouteRequest;
  input: Input;
  params: Params;
  session: Caller;
  userId: Caller extends Session ? string : null;
}

export type Handle<Site> = (
  call: Call<Site, unknown, object, Session | null>,
) => Result<unknown> | Promise<Result<unknown>>;

function isRead({ method }: RouteRequest): boolean {
  return method === 'GET' || method === 'HEAD';
}

/** The content type is not consulted: `curl -d` calls JSON a form. No body at all is an empty object. */
async function readInput(
  request: RouteRequest,
  { input = emptySchema, form, file }: Spec,
): Promise<Result<unknown>> {
  if (isRead(request)) return parse(input, Object.fromEntries(new URL(request.url).searchParams));
  if (file) return uploadOf(request);
  const body = await readBody(request);
  if (!body.ok) return body;
  if (form) return parse(input, Object.fromEntries(new URLSearchParams(body.value)));
  return parseJson(input, body.value.trim() || '{}');
}

/** Authenticates, parses, calls and responds. */
export function route<Site extends RouteNeeds>(
  runtimeOf: () => Site,
  spec: Spec,
  handle: Handle<Site>,
): Handler {
  async function call(runtime: Site, request: RouteRequest, params: object): Promise<Result<unknown>> {
    const caller = await admitCaller(runtime, request.headers, spec.entrance);
    if (!caller.ok) return caller;
    const session = caller.value;
    if (!session && !spec.public) return refuse('unauthenticated');
    if (session && !spec.entrance) runtime.presence.touch(session.userId);
    const input = await readInput(request, spec);
    // Asked once the body is in, so that a slow one cannot outlast the role.
    if (spec.moderators && !(await runtime.moderators.has(session?.userId ?? null)))
      return refuse('not-a-moderator');
    if (!input.ok) return input;

    // A slow body or a long poll may outlast its session.
    const isRevoked = (): boolean => session !== null && runtime.sessions.hasEnded(session.id);
    if (isRevoked()) return refuse('bad-credentials');
    const userId = session?.userId ?? null;
    const result = await handle({ runtime, request, input: input.value, params, session, userId });
    return isRead(request) && isRevoked() ? refuse('bad-credentials') : result;
  }

  return async (request, context) => {
    const runtime = runtimeOf();
    try {
      const result = await call(runtime, request, await context.params);
      if (!result.ok) return respondWithProblem(result, request);
      return respond(result.value, spec.status ?? 200);
    } catch (error) {
      if (!request.signal.aborted)
        runtime.log.error({ err: error, method: request.method }, 'a request failed');
      return respondWithProblem(refusalFor(error), request);
    }
  };
}
