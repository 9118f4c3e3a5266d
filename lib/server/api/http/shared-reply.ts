import { respondWithJsonBytes } from './respond';

const serialised = new WeakMap<object, Buffer>();

/** For a value that many are sent and nobody changes. It is serialised once. */
export function respondWithShared(value: object): Response {
  const bytes = serialised.get(value) ?? Buffer.from(JSON.stringify(value));
  serialised.set(value, bytes);
  return respondWithJsonBytes(bytes);
}
