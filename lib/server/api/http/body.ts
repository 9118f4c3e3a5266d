import { isUtf8 } from 'node:buffer';
import { MAX_BODY_BYTES, MAX_FILE_BYTES } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';

/** Stops at the limit whatever length the request declares. */
async function readBytes({ body, headers }: Request, limit: number): Promise<Result<Buffer>> {
  const tooLarge = refuse('too-large', { kilobytes: limit / 1024 });
  if (Number(headers.get('content-length')) > limit) return tooLarge;
  if (!body) return ok(Buffer.alloc(0));

  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > limit) return tooLarge;
    chunks.push(chunk.value);
  }
  return ok(Buffer.concat(chunks));
}

export async function readBody(request: Request): Promise<Result<string>> {
  const bytes = await readBytes(request, MAX_BODY_BYTES);
  if (!bytes.ok) return bytes;
  return isUtf8(bytes.value) ? ok(new TextDecoder().decode(bytes.value)) : refuse('invalid-encoding');
}

export function readFile(request: Request): Promise<Result<Uint8Array>> {
  return readBytes(request, MAX_FILE_BYTES);
}
