import type { IncomingMessage, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { FastResponse } from 'srvx/node';
import { STATUS_BY_CODE, type Refusal } from '../../../protocol/refusal';
import { isLong, jsonPieces } from '../../platform/base/json-pieces';
import { localeOf, localeOfMessage } from '../../platform/language/choice';
import { problemOf } from '../../platform/language/wording';
import type { RouteRequest } from './route-request';

/** Replies differ by viewer and by the moment, so no cache may keep one. */
export const NO_STORE = { 'cache-control': 'no-store' };

type Pieces = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export const JSON_TYPE = { 'content-type': 'application/json' };
export const NDJSON = 'application/x-ndjson';
export const PROBLEM_TYPE = 'application/problem+json';

/** A real `Response` would copy its body into a stream, and leave the collector a finaliser for it. */
function replyOf(body: BodyInit | null, status: number, headers?: Record<string, string>): Response {
  return new FastResponse(body, { status, headers: { ...NO_STORE, ...headers } });
}

/** A name that is not plain ASCII is given twice, as RFC 6266 has it. */
export function attachment(name: string, type: string): Record<string, string> {
  const plain = name.replace(/[^\w.-]/g, '_');
  const escaped = encodeURIComponent(name).replace(/['()*]/g, '_');
  const whole = plain === name ? '' : `; filename*=UTF-8''${escaped}`;
  return { 'content-type': type, 'content-disposition': `attachment; filename="${plain}"${whole}` };
}

export function download({ name, type, pieces }: { name: string; type: string; pieces: Pieces }): Response {
  return respondWithStream(pieces, attachment(name, type));
}

export function respond(body: unknown, status: number, headers?: Record<string, string>): Response {
  if (body instanceof Response) return body;
  if (isLong(body)) return respondWithStream(jsonPieces(body), { ...JSON_TYPE, ...headers }, status);
  if (status === 204) return replyOf(null, status, headers);
  return replyOf(JSON.stringify(body), status, { ...JSON_TYPE, ...headers });
}

/** For a reply that is serialised already. */
export function respondWithJsonBytes(bytes: Uint8Array): Response {
  return replyOf(bytes as BodyInit, 200, JSON_TYPE);
}

/** The headers that HTTP asks for with a refusal. */
export function headersOf({ code, values, retryAfterSeconds }: Refusal): Record<string, string> {
  if (code === 'method-not-allowed') return { allow: String(values?.allowed) };
  if (STATUS_BY_CODE[code] === 401) return { 'www-authenticate': 'Bearer' };
  return retryAfterSeconds === undefined ? {} : { 'retry-after': String(retryAfterSeconds) };
}

function problemHeaders(refusal: Refusal): Record<string, string> {
  return { ...NO_STORE, ...headersOf(refusal), 'content-type': PROBLEM_TYPE };
}

/** In the language of the request, if one is given. */
export function respondWithProblem(refusal: Refusal, request?: RouteRequest): Response {
  const problem = problemOf(refusal, request && localeOf(request.headers));
  return replyOf(JSON.stringify(problem), problem.status, problemHeaders(refusal));
}

/** The same, for a request that reaches no route. */
export function writeProblem(refusal: Refusal, request: IncomingMessage, response: ServerResponse): void {
  const problem = problemOf(refusal, localeOfMessage(request));
  response.writeHead(problem.status, problemHeaders(refusal)).end(JSON.stringify(problem));
}

async function* asBytes(pieces: Pieces): AsyncGenerator<Uint8Array> {
  // This sends the headers, so that a failure in the first piece is logged and cuts the reply like any other.
  yield Buffer.alloc(0);
  for await (const piece of pieces) yield Buffer.from(piece);
}

/** The pieces are made only as fast as the client reads them, and no more once it has gone. */
export function respondWithStream(pieces: Pieces, headers: Record<string, string>, status = 200): Response {
  return replyOf(Readable.from(asBytes(pieces)) as unknown as BodyInit, status, headers);
}

async function* asLines(events: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const event of events) yield `${JSON.stringify(event)}\n`;
}

/** The headers keep proxies and compression from holding lines back. */
export function respondWithLines(events: AsyncIterable<object>): Response {
  return respondWithStream(asLines(events), {
    'content-type': NDJSON,
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
}
