import { isUtf8 } from 'node:buffer';
import { MAX_BODY_BYTES, MAX_FILE_BYTES } from '../../../protocol/limits';
import { mapResult, ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import type { Upload } from '../../../protocol/route-spec';
import { inTurn } from '../../platform/base/slices';
import type { RouteRequest } from './route-request';

function tooLarge(limit: number): Refusal {
  return refuse('too-large', { kilobytes: limit / 1024 });
}

/** Stops at the limit whatever length the request declares. */
async function readChunks(
  { body }: RouteRequest,
  limit: number,
  take: (chunk: Uint8Array, at: number) => unknown,
): Promise<Result<number>> {
  if (!body) return ok(0);
  // `for await` would end the connection on leaving early, before the refusal is sent.
  const reader = body[Symbol.asyncIterator]();
  let bytes = 0;
  for (let chunk = await reader.next(); !chunk.done; chunk = await reader.next()) {
    if (bytes + chunk.value.length > limit) return tooLarge(limit);
    await take(chunk.value, bytes);
    bytes += chunk.value.length;
  }
  return ok(bytes);
}

function declaredBytes({ headers }: RouteRequest, limit: number): Result<number> {
  const bytes = Number(headers.get('content-length') ?? limit);
  return bytes > limit ? tooLarge(limit) : ok(bytes);
}

export async function readBody(request: RouteRequest): Promise<Result<string>> {
  const declared = declaredBytes(request, MAX_BODY_BYTES);
  if (!declared.ok) return declared;
  const chunks: Uint8Array[] = [];
  const read = await readChunks(request, MAX_BODY_BYTES, (chunk) => chunks.push(chunk));
  if (!read.ok) return read;
  const bytes = Buffer.concat(chunks);
  return isUtf8(bytes) ? ok(new TextDecoder().decode(bytes)) : refuse('invalid-encoding');
}

/** Each chunk is copied into place in a turn of its own, since megabytes at once would hold up the thread. */
export function uploadOf(request: RouteRequest): Result<Upload> {
  return mapResult(declaredBytes(request, MAX_FILE_BYTES), (mostBytes) => ({
    mostBytes,
    isDeclared: request.headers.has('content-length'),
    async read(): ReturnType<Upload['read']> {
      const file = new Uint8Array(mostBytes);
      const read = await readChunks(request, mostBytes, (chunk, at) => inTurn(() => file.set(chunk, at)));
      return mapResult(read, (bytes) => file.subarray(0, bytes));
    },
  }));
}
