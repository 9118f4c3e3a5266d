import type { ZodType } from 'zod';
import { parse } from '../../../../protocol/parse';
import { ok, refuse, type Problem, type Refusal, type Result } from '../../../../protocol/refusal';
import { refusalFor } from '../../../platform/failures/refusal-for';
import { problemOf } from '../../../platform/language/wording';
import type { Limit } from '../../../platform/limits/rate-limits';
import { readBody } from '../../http/body';
import { addressOf } from '../../http/forwarded';
import type { Handler } from '../../http/methods';
import { headersOf, respond } from '../../http/respond';
import type { RouteRequest } from '../../http/route-request';
import type { ClassicNeeds } from './needs';

export interface Answer {
  status: number;
  body: unknown;
  headers?: Record<string, string>;
  /** Names a refusal in the log, which never holds its message: that may quote a key. */
  code?: string;
}

export interface Call<Input> {
  needs: ClassicNeeds;
  headers: Headers;
  /** The path's `:named` parts. */
  params: Record<string, string>;
  input: Input;
}

export interface Operation<Input = unknown> {
  summary: string;
  method: string;
  /** Below the API's root, such as `game/:key/move`. Letter case does not matter. */
  path: string;
  input: ZodType<Input>;
  /** For the OpenAPI document. An operation with none always fails. */
  reply?: ZodType;
  status?: 201;
  /** Counted by the caller's address. */
  limit?: Limit;
  run(call: Call<Input>): Promise<Answer>;
}

export interface Sent {
  method: string;
  params: Record<string, string>;
  query: URLSearchParams;
  body: string;
}

/** A protocol that Parlor did not design: its operations, how it reads a request, and how it words a failure. */
export interface ClassicApi {
  name: string;
  root: string;
  operations: readonly Operation[];
  /** The body of any failure, for the OpenAPI document. */
  failure: ZodType;
  read(sent: Sent): Result<unknown>;
  fail(problem: Problem, refusal: Refusal, path: string): Answer;
}

/** Lets `run` take its input's type from the schema. */
export function operation<Input>(definition: Operation<Input>): Operation {
  return definition;
}

export function answer(body: unknown): Answer {
  return { status: 200, body };
}

function paramsOf({ path }: Operation, segments: readonly string[]): Record<string, string> | null {
  const parts = path.split('/').filter(Boolean);
  const fits = (part: string, index: number): boolean =>
    part.startsWith(':') || part.toLowerCase() === segments[index]?.toLowerCase();
  if (parts.length !== segments.length || !parts.every(fits)) return null;
  return Object.fromEntries(
    parts.flatMap((part, index) => (part.startsWith(':') ? [[part.slice(1), segments[index] ?? '']] : [])),
  );
}

function findOperation(
  { operations }: ClassicApi,
  method: string,
  segments: readonly string[],
): Result<Operation> {
  const onPath = operations.filter((each) => paramsOf(each, segments));
  const found = onPath.find((each) => each.method === (method === 'HEAD' ? 'GET' : method));
  if (found) return ok(found);
  const allowed = onPath.map((each) => each.method).join(', ');
  return allowed ? refuse('method-not-allowed', { allowed }) : refuse('route-not-found');
}

async function perform(
  needs: ClassicNeeds,
  api: ClassicApi,
  found: Operation,
  request: RouteRequest,
  segments: string[],
): Promise<Result<Answer>> {
  const { headers } = request;
  const params = paramsOf(found, segments) ?? {};
  try {
    const counted = await needs.limits.request(addressOf(headers), undefined);
    if (!counted.ok) return counted;
    const body = await readBody(request);
    const fields = body.ok
      ? api.read({ method: found.method, params, query: new URL(request.url).searchParams, body: body.value })
      : body;
    const input = fields.ok ? parse(found.input, fields.value) : fields;
    if (!input.ok) return input;

    const allowed = found.limit && (await needs.limits.consume(found.limit, addressOf(headers)));
    if (allowed && !allowed.ok) return allowed;
    return ok(await found.run({ needs, headers, params, input: input.value }));
  } catch (error) {
    if (!request.signal.aborted)
      needs.log.error({ err: error, api: api.name, path: found.path }, 'a request failed');
    return refusalFor(error);
  }
}

function failure(api: ClassicApi, refusal: Refusal, path: string): Answer {
  return { code: refusal.code, headers: headersOf(refusal), ...api.fail(problemOf(refusal), refusal, path) };
}

/** One handler serves all of an API's paths and methods, so that even a wrong one is answered in its own words. */
export function classicRoute(api: ClassicApi, needsOf: () => ClassicNeeds): Handler<{ path?: string[] }> {
  return async (request, context) => {
    const startedAt = performance.now();
    const { path: segments = [] } = await context.params;
    const found = findOperation(api, request.method, segments);
    const result = found.ok ? await perform(needsOf(), api, found.value, request, segments) : found;
    const { status, body, headers, code } = result.ok
      ? result.value
      : failure(api, result, new URL(request.url).pathname);

    // The path is logged as its pattern, because the real one holds the game's key.
    const entry = {
      api: api.name,
      method: request.method,
      path: found.ok ? found.value.path : undefined,
      status,
      code,
    };
    needsOf().log.info({ ...entry, ms: Math.round(performance.now() - startedAt) }, 'request');
    return respond(body, status, headers);
  };
}
