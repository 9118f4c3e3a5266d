import type { Problem } from '../protocol/refusal';
import type { Endpoint, ReplyTo } from './api';

/** Time to send the largest file, and to wait for it to be read behind others. */
const TIMEOUT_MS = 120_000;

/** Sends a file, and reports the share of it that has been sent, which `fetch` cannot. */
export function upload<E extends Endpoint>(
  endpoint: E,
  file: Blob,
  onSent?: (share: number) => void,
  signal?: AbortSignal,
): Promise<ReplyTo<E>> {
  const [method = '', path = ''] = endpoint.split(' ');
  return new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: 'json', timeout: TIMEOUT_MS });
    request.upload.onprogress = ({ loaded }): void => onSent?.(loaded / file.size);
    request.onloadend = (): void => {
      const json: unknown = request.response;
      const isDone = request.status === 200 && json !== null;
      resolve(
        (isDone ? { ok: true, value: json } : { ok: false, problem: json as Problem | null }) as ReplyTo<E>,
      );
    };
    signal?.addEventListener('abort', () => request.abort());
    request.open(method, `/api/v1${path}`);
    request.send(file);
  });
}
