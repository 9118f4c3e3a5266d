import type { NextRequest } from 'next/server';
import type { ZodType } from 'zod';
import { parse, parseJson } from '../../protocol/parse';
import { refuse, type Result } from '../../protocol/refusal';
import { identifyCaller } from '../auth/caller';
import type { Runtime } from '../runtime';
import { sharedRuntime } from '../shared-runtime';
import { readBody, readFile } from './body';
import { respond, respondWithProblem } from './respond';

interface Spec<Input> {
  /** The query of a GET, and the body of anything else. */
  input: ZodType<Input>;
  /** The body is a form, not JSON. */
  form?: boolean;
  /** The body is a text file, and the input is its text. */
  file?: boolean;
  status?: 201 | 204;
}

interface Call<Input, Params, UserId> {
  runtime: Runtime;
  request: NextRequest;
  input: Input;
  params: Params;
  userId: UserId;
}

type Handle<Input, Params, UserId> = (
  call: Call<Input, Params, UserId>,
) => Result<unknown> | Promise<Result<unknown>>;

export type Handler<Params = object> = (
  request: NextRequest,
  context: { params: Promise<Params> },
) => Promise<Response>;

/** The content type is not consulted: `curl -d` calls JSON a form. No body at all is an empty object. */
async function readInput<Input>(
  request: NextRequest,
  { input, form, file }: Spec<Input>,
): Promise<Result<Input>> {
  if (request.method === 'GET' || request.method === 'HEAD') {
    return parse(input, Object.fromEntries(request.nextUrl.searchParams));
  }
  const body = await (file ? readFile : readBody)(request);
  if (!body.ok) return body;
  if (file) return parse(input, body.value);
  if (form) return parse(input, Object.fromEntries(new URLSearchParams(body.value)));
  return parseJson(input, body.value.trim() || '{}');
}

function handler<Input, Params, UserId extends string | null>(
  admits: (userId: string | null) => userId is UserId,
  spec: Spec<Input>,
  handle: Handle<Input, Params, UserId>,
): Handler<Params> {
  async function call(runtime: Runtime, request: NextRequest, params: Params): Promise<Result<unknown>> {
    const caller = await identifyCaller(runtime, request);
    if (!caller.ok) return caller;
    if (!admits(caller.value)) return refuse('unauthenticated');
    if (caller.value !== null) runtime.presence.touch(caller.value);
    const input = await readInput(request, spec);
    return input.ok ? handle({ runtime, request, input: input.value, params, userId: caller.value }) : input;
  }

  return async (request, context) => {
    const runtime = sharedRuntime();
    try {
      const result = await call(runtime, request, await context.params);
      return result.ok ? respond(result.value, spec.status ?? 200) : respondWithProblem(result);
    } catch (error) {
      if (!request.signal.aborted)
        runtime.log.error({ err: error, method: request.method }, 'a request failed');
      return respondWithProblem(refuse('internal'));
    }
  };
}

/** A route that anyone may call. It authenticates, parses, calls and responds. */
export function publicRoute<Input, Params>(
  spec: Spec<Input>,
  handle: Handle<Input, Params, string | null>,
): Handler<Params> {
  return handler((_userId): _userId is string | null => true, spec, handle);
}

/** A route that needs a caller. */
export function userRoute<Input, Params>(
  spec: Spec<Input>,
  handle: Handle<Input, Params, string>,
): Handler<Params> {
  return handler((userId) => userId !== null, spec, handle);
}
