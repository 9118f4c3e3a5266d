import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import WebSocket, { type ClientOptions } from 'ws';
import type { Session } from '../../lib/server/people/sessions/sessions';
import { Gateway } from '../../lib/server/api/socket/gateway';
import type { Runtime } from '../../lib/server/node/wiring/runtime';
import { listen } from '../../lib/server/api/http/listen';

/** A node's gateway on a port of its own. Returns the function that opens a bare socket, as if from an address. */
export async function openGateway(node: Runtime) {
  const gateway = new Gateway(node);
  const server = createServer().on('upgrade', (request, stream, head) =>
    gateway.upgrade(request, stream, head, String(request.headers.address)),
  );
  const port = await listen(server, '127.0.0.1', 0);
  onTestFinished(() => void [gateway.close(), server.close()]);

  const open = async (address = '192.0.2.1', path = '/app/parlor', options: ClientOptions = {}) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers: { address }, ...options });
    onTestFinished(() => socket.terminate());
    const heard: { event: string; channel?: string; data: any }[] = [];
    socket.on('message', (frame) => heard.push(JSON.parse(String(frame))));
    const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`);
    await Promise.race([once(socket, 'message'), closed]);
    const hello = heard.find(({ event }) => event === 'pusher:connection_established');
    const id: string | undefined = hello && JSON.parse(hello.data).socket_id;

    const send = (event: string, data: unknown, channel?: string) =>
      socket.send(JSON.stringify({ event, channel, data }));
    /** Resolves to why it was refused, or to null. */
    async function subscribe(channel: string, auth?: string | null) {
      const from = heard.length;
      send('pusher:subscribe', { channel, auth });
      const answer = () => heard.slice(from).find((frame) => frame.channel === channel);
      await expect.poll(answer, { interval: 1 }).toBeDefined();
      return JSON.parse(answer()!.data).error ?? null;
    }
    const subscribeAs = (session: Session) =>
      subscribe(`private-user-${session.userId}`, node.channelAuth.sign(session, id!));
    return { socket, id, heard, closed, send, subscribe, subscribeAs };
  };
  return Object.assign(open, { stop: () => gateway.close() });
}
