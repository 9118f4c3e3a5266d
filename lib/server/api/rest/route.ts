import type { ZodType } from 'zod';
import { parse, parseJson } from '../../../protocol/parse';
import { refuse, type Result } from '../../../protocol/refusal';
import { identifyCaller } from '../auth/caller';
import type { Session } from '../../people/sessions/sessions';
import { refusalFor } from '../../platform/failures/refusal-for';
import type { Runtime } from '../../node/wiring/runtime';
import { sharedRuntime } from '../../node/wiring/shared-runtime';
import { readBody, readFile } from '../http/body';
import { addressOf } from '../http/forwarded';
import { respond, respondWithProblem } from '../http/respond';

/** What a route takes and gives. The OpenAPI document is made from these. */
export interface Spec<Input = unknown, Reply = unknown> {
  summary: string;
  /** The query of a GET, and the body of anything else. */
  input: ZodType<Input>;
  /** The input as the later checks of each game have it, where `input` leaves parts to them. */
  whole?: ZodType;
  /** The body is a form, not JSON. */
  form?: boolean;
  /** The body is a text file, and the input is its text. */
  file?: boolean;
  status?: 201 | 204;
  reply?: ZodType<Reply>;
  /** For a reply that is not one JSON document. */
  replyType?: 'application/x-ndjson' | 'text/plain';
}

interface Call<Input, Params, Caller extends Session | null> {
  runtime: Runtime;
  request: Request;
  input: Input;
  params: Params;
  session: Caller;
  userId: Caller extends Session ? string : null;
}

/** A handler answers with a `Response` of its own only for a file or a stream. */
type Handle<Input, Reply, Params, Caller extends Session | null> = (
  call: Call<Input, Params, Caller>,
) => Result<NoInfer<Reply> | Response> | Promise<Result<NoInfer<Reply> | Response>>;

export type Handler<Params = object> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>;

export type Described<Params = object> = Handler<Params> & { spec: Spec; needsCaller: boolean };

function isRead({ method }: Request): boolean {
  return method === 'GET' || method === 'HEAD';
}

/** The content type is not consulted: `curl -d` calls JSON a form. No body at all is an empty object. */
async function readInput<Input>(
  request: Request,
  { input, form, file }: Spec<Input>,
): Promise<Result<Input>> {
  if (isRead(request)) return parse(input, Object.fromEntries(new URL(request.url).searchParams));
  const body = await (file ? readFile : readBody)(request);
  if (!body.ok) return body;
  if (file) return parse(input, body.value);
  if (form) return parse(input, Object.fromEntries(new URLSearchParams(body.value)));
  return parseJson(input, body.value.trim() || '{}');
}

/** A route that anyone may call. It authenticates, parses, calls and responds. */
export function publicRoute<Input, Reply, Params>(
  spec: Spec<Input, Reply>,
  handle: Handle<Input, Reply, Params, Session | null>,
  needsCaller = false,
): Described<Params> {
  async function call(runtime: Runtime, request: Request, params: Params): Promise<Result<unknown>> {
    const caller = await identifyCaller(runtime, request.headers);
    const session = caller.ok ? caller.value : null;
    const allowed = await runtime.limits.request(addressOf(request.headers), session?.id);
    if (!allowed.ok) return allowed;
    if (!caller.ok) return caller;
    if (session) runtime.presence.touch(session.userId);
    else if (needsCaller) return refuse('unauthenticated');
    const input = await readInput(request, spec);
    if (!input.ok) return input;

    // A slow body or a long poll may outlast its session.
    const isRevoked = (): boolean => session !== null && runtime.sessions.hasEnded(session.id);
    if (isRevoked()) return refuse('bad-credentials');
    const userId = session?.userId ?? null;
    const result = await handle({ runtime, request, input: input.value, params, session, userId });
    return isRead(request) && isRevoked() ? refuse('bad-credentials') : result;
  }

  const handler: Handler<Params> = async (request, context) => {
    const runtime = sharedRuntime();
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
  return Object.assign(handler, { spec, needsCaller });
}

/** A route that needs a caller. */
export function userRoute<Input, Reply, Params>(
  spec: Spec<Input, Reply>,
  handle: Handle<Input, Reply, Params, Session>,
): Described<Params> {
  return publicRoute(spec, handle as Handle<Input, Reply, Params, Session | null>, true);
}
