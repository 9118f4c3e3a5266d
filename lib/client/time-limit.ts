/** Aborts after `ms`, or as soon as `signal` does. Safari has `AbortSignal.any` only from 17.4. */
export function timeLimit(ms: number, signal?: AbortSignal): AbortSignal {
  const limit = new AbortController();
  for (const source of [AbortSignal.timeout(ms), signal]) {
    if (source?.aborted) limit.abort();
    // The listener goes when the limit is reached, so a signal that lives long gathers none.
    source?.addEventListener('abort', () => limit.abort(), { signal: limit.signal });
  }
  return limit.signal;
}
