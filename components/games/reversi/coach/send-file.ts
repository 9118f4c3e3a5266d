import type { Reply } from '@/lib/client/api';
import type { ImportReply } from '@/lib/protocol/games/reversi-records';
import type { Problem } from '@/lib/protocol/refusal';

/** Time to send the largest file, and to wait for it to be read behind others. */
const TIMEOUT_MS = 120_000;

/** Imports a file, and reports the share of it that has been sent, which `fetch` cannot. */
export function sendFile(
  file: Blob,
  onSent: (share: number) => void,
  signal: AbortSignal,
): Promise<Reply<ImportReply>> {
  return new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: 'json', timeout: TIMEOUT_MS });
    request.upload.onprogress = ({ loaded }): void => onSent(loaded / file.size);
    request.onloadend = (): void => {
      const json: unknown = request.response;
      const isDone = request.status === 200 && json !== null;
      resolve(
        isDone ? { ok: true, value: json as ImportReply } : { ok: false, problem: json as Problem | null },
      );
    };
    signal.addEventListener('abort', () => request.abort());
    request.open('POST', '/api/v1/reversi/import');
    request.send(file);
  });
}
