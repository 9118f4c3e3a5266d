import { MINUTE_MS } from '../match/durations';
import { failureOf, type Reply } from './api';

/** The server gives the plain name first, and the whole one after it where they differ. */
function fileNameOf({ headers }: Response): string {
  const last = headers.get('content-disposition')?.split('=').at(-1) ?? '';
  return decodeURIComponent(last.replace(/^UTF-8''|"/g, ''));
}

/** Saves a file from the API. Left to follow a link, a browser would not say why one was refused. */
export async function download(path: string): Promise<Reply<null>> {
  try {
    const response = await fetch(path);
    if (!response.ok) return await failureOf(response);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: fileNameOf(response) }).click();
    setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
    return { ok: true, value: null };
  } catch {
    return { ok: false, problem: null };
  }
}
