import type { IncomingMessage, ServerResponse } from 'node:http';
import { HEARTBEAT_MS } from '../../../protocol/stream';

const STALLED_MS = 4 * HEARTBEAT_MS;

/**
 * A stream has heartbeats, so its socket is idle only once its reader has let every buffer fill. Node then destroys it
 * within twice the time. A route cannot do this, because Next.js hides the socket from it.
 */
export function dropStalledReader(request: IncomingMessage, response: ServerResponse, ms = STALLED_MS): void {
  if (request.url?.startsWith('/api/v1/stream')) response.setTimeout(ms);
}
