import type { IncomingMessage, ServerResponse } from 'node:http';
import { networkOf } from '../../platform/base/network';
import { isForApi } from './admit';
import type { Line, Turns } from './turns';
import { answerBusy } from './unavailable';

/** A load balancer must not take a busy node for a dead one. */
const PROBES = /^\/api\/(health|ready)(\?|$)/;
const FILES =
  /^\/(_next\/static\/|art\/|cards\/|icons\/|logo\/|icon\.svg|apple-icon\.png|manifest\.webmanifest)/;

/** For a request that the renderer serves. */
export function lineOf(request: IncomingMessage): Line {
  return isForApi(request) || FILES.test(request.url ?? '') ? 'call' : 'page';
}

/** Calls `serve` when it is the request's turn, unless its caller has gone by then or it is refused. */
export function waitForTurn(
  turns: Turns,
  line: Line,
  request: IncomingMessage,
  response: ServerResponse,
  serve: () => void,
): void {
  const { url = '', headers, socket } = request;
  if (PROBES.test(url)) return serve();

  // Credentials are not checked yet. To make some up wins a larger share only of one's own address's turns.
  const caller = headers.authorization ?? headers.cookie ?? '';
  turns.join(line, networkOf(String(headers['x-forwarded-for'])), caller, {
    serve: () =>
      new Promise<void>((resolve) => {
        if (socket.destroyed) return resolve();
        // Not on `close`: the work for a caller who hangs up goes on, and the turn with it.
        response.once('finish', resolve);
        serve();
      }),
    refuse: () => answerBusy(request, response),
  });
}
