import { createServer, IncomingMessage, STATUS_CODES, type Server, type ServerOptions } from 'node:http';
import type { Duplex } from 'node:stream';
import { SECOND_MS } from '../../../match/durations';
import { MAX_HEADER_BYTES, REQUEST_MS } from '../../../protocol/limits';
import { refuse, type Refusal } from '../../../protocol/refusal';
import { problemOf } from '../../platform/language/wording';
import { PROBLEM_TYPE } from './respond';
import { dropStalledReaders } from './stalled-readers';

/** Java's client and `curl --http2` offer to upgrade an ordinary request, which Node would keep from the routes. */
class Incoming extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offers: boolean) {
    this.offersUpgrade = offers;
  }
}

const OPTIONS: ServerOptions = {
  IncomingMessage: Incoming,
  maxHeaderSize: MAX_HEADER_BYTES,
  // These end when the request has arrived, so they never cut a long poll or a stream short.
  headersTimeout: REQUEST_MS,
  requestTimeout: REQUEST_MS,
  connectionsCheckingInterval: SECOND_MS,
  // Longer than any proxy's or client's own idle limit, so that a request never meets a closing connection.
  keepAliveTimeout: 65 * SECOND_MS,
};

function refusalOf({ code }: NodeJS.ErrnoException): Refusal {
  if (code === 'HPE_HEADER_OVERFLOW')
    return refuse('headers-too-large', { kilobytes: MAX_HEADER_BYTES / 1024 });
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return refuse('too-slow', { seconds: REQUEST_MS / SECOND_MS });
  return refuse('invalid-http');
}

/** Node's own answers to these have no body. There is no request to answer through, and so no language either. */
function refuseUnread(
  error: Error & { rawPacket?: Buffer },
  socket: Duplex & { _httpMessage?: { headersSent: boolean } | null },
): void {
  // As Node does, it writes nothing into a reply that has begun.
  if (socket.writable && !socket._httpMessage?.headersSent) {
    const problem = problemOf(refusalOf(error));
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}`,
      'Connection: close',
      `Content-Type: ${PROBLEM_TYPE}`,
      `Content-Length: ${Buffer.byteLength(body)}`,
    ];
    const wantsBody = !error.rawPacket?.toString().startsWith('HEAD ');
    socket.write(`${head.join('\r\n')}\r\n\r\n${wantsBody ? body : ''}`);
  }
  socket.destroy();
}

/** An HTTP server that refuses a request which is too large, too slow or not HTTP, before any route hears of it. */
export function createLimitedServer(options?: ServerOptions): Server {
  return dropStalledReaders(createServer({ ...OPTIONS, ...options })).on('clientError', refuseUnread);
}
