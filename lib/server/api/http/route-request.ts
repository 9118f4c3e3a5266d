import type { IncomingMessage, ServerResponse } from 'node:http';

/** All that a route reads of a `Request`. */
export interface RouteRequest extends Pick<Request, 'method' | 'url' | 'headers' | 'signal'> {
  body: AsyncIterable<Uint8Array> | null;
}

/**
 * A real `Request` is held weakly and finalised. So it outlives every young collection, and a full one ends with
 * tens of thousands of finalisers in one go.
 */
export function routeRequestOf(request: IncomingMessage, response: ServerResponse): RouteRequest {
  const hangUp = new AbortController();
  response.once('close', () => response.writableFinished || hangUp.abort());
  // The rest of a body that nobody reads would stall the connection's next request.
  response.once('finish', () => request.removeAllListeners('readable').resume());
  return {
    method: request.method ?? '',
    // Routes take the site's address from the forwarding headers, so this host is never read.
    url: `http://localhost${request.url ?? ''}`,
    headers: headersIn(request),
    signal: hangUp.signal,
    body: request,
  };
}

/** As `admit` has left them. */
export function headersIn({ headers }: IncomingMessage): Headers {
  return new Headers(Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]));
}
