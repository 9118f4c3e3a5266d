import { isUtf8 } from 'node:buffer';
import { MAX_BODY_BYTES } from '../../protocol/limits';
import { ok, refuse, type Result } from '../../protocol/refusal';

/** Reads a body as text, and stops at the limit whatever length the request declares. */
export async function readBody({ body, headers }: Request): Promise<Result<string>> {
  const tooLarge = refuse('too-large', { kilobytes: MAX_BODY_BYTES / 1024 });
  if (Number(headers.get('content-length')) > MAX_BODY_BYTES) return tooLarge;
  if (!body) return ok('');

  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > MAX_BODY_BYTES) return tooLarge;
    chunks.push(chunk.value);
  }
  const whole = Buffer.concat(chunks);
  return isUtf8(whole) ? ok(new TextDecoder().decode(whole)) : refuse('invalid-encoding');
}
