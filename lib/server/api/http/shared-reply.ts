import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import Negotiator from 'negotiator';
import { NO_STORE } from './respond';

const HEADERS = { ...NO_STORE, 'content-type': 'application/json', vary: 'accept-encoding' };

const encoded = new WeakMap<object, { plain: Buffer<ArrayBuffer>; packed?: Promise<Buffer<ArrayBuffer>> }>();

/** For a value that many are sent and nobody changes. It is serialised once, and compressed once. */
export async function respondWithShared(value: object, { headers }: Request): Promise<Response> {
  const forms = encoded.get(value) ?? { plain: Buffer.from(JSON.stringify(value)) };
  encoded.set(value, forms);
  const accepted = new Negotiator({ headers: { 'accept-encoding': headers.get('accept-encoding') ?? '' } });
  if (!accepted.encoding(['gzip'])) return new Response(forms.plain, { headers: HEADERS });
  forms.packed ??= promisify(gzip)(forms.plain);
  return new Response(await forms.packed, { headers: { ...HEADERS, 'content-encoding': 'gzip' } });
}
