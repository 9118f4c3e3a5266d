import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequestListener } from '@remix-run/node-fetch-server';

/** A way to a route's own handler that leaves Next.js out. A request in any other form still gets there through it. */
export interface Shortcut {
  /** Matches the method and the target, and captures the part that names what it is about. */
  line: RegExp;
  handle(request: Request, captured: string): Promise<Response>;
}

/** What serves the request, if it has a shortcut. */
export function findShortcut(
  shortcuts: readonly Shortcut[],
  request: IncomingMessage,
  response: ServerResponse,
): (() => void) | null {
  const line = `${request.method ?? ''} ${request.url ?? ''}`;
  for (const shortcut of shortcuts) {
    const captured = shortcut.line.exec(line)?.[1];
    if (captured === undefined) continue;
    // The adapter pauses a body that nobody reads, which would stall the connection's next request.
    response.once('finish', () => request.removeAllListeners('data').resume());
    // Handlers take the site's address from the forwarding headers, so the host of the URL is never read.
    const listener = createRequestListener((each) => shortcut.handle(each, captured), { host: 'localhost' });
    return () => listener(request, response);
  }
  return null;
}
