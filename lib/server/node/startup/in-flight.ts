import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** Returns the function that takes no more connections, and resolves once every request has its answer. */
export function trackRequests(server: Server): () => Promise<void> {
  /** By connection, because a response that is queued behind another never closes if its client hangs up. */
  const unanswered = new Map<Socket, Set<ServerResponse>>();
  let onEmpty: (() => void) | undefined;

  function forget(socket: Socket): void {
    unanswered.delete(socket);
    if (unanswered.size === 0) onEmpty?.();
  }

  server.on('connection', (socket) => socket.on('close', () => forget(socket)));
  server.on('request', ({ socket }: IncomingMessage, response: ServerResponse) => {
    if (onEmpty) response.setHeader('connection', 'close');
    const responses = unanswered.get(socket) ?? new Set();
    unanswered.set(socket, responses.add(response));
    response.on('close', () => {
      responses.delete(response);
      if (responses.size === 0) forget(socket);
    });
  });

  return () =>
    new Promise((resolve) => {
      onEmpty = resolve;
      server.close();
      for (const response of [...unanswered.values()].flatMap((responses) => [...responses]))
        if (!response.headersSent) response.setHeader('connection', 'close');
      if (unanswered.size === 0) resolve();
    });
}
