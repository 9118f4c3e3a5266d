import { createHash, createHmac, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { WebSocketServer, type WebSocket } from 'ws';

const APP = { id: 'app-1', key: 'a-key', secret: 'a/secret' };
const CHANNEL = /^[A-Za-z0-9_\-=@,.;]{1,164}$/;

interface Event {
  name: string;
  channel: string;
  data: string;
}

const hmac = (signed: string) => createHmac('sha256', APP.secret).update(signed).digest('hex');

function isSigned(request: IncomingMessage, { pathname, searchParams }: URL, body: string) {
  const { auth_signature: signature, ...query } = Object.fromEntries(searchParams);
  const sorted = Object.keys(query).sort();
  const signed = [request.method, pathname, sorted.map((name) => `${name}=${query[name]}`).join('&')];
  return (
    query.auth_key === APP.key &&
    query.auth_version === '1.0' &&
    Math.abs(Number(query.auth_timestamp) - Date.now() / 1000) <= 600 &&
    query.body_md5 === createHash('md5').update(body).digest('hex') &&
    signature === hmac(signed.join('\n'))
  );
}

function statusOf(events: Event[]) {
  const isValid = ({ name, channel, data }: Event) =>
    name.length <= 200 && CHANNEL.test(channel) && typeof data === 'string';
  if (events.length > 10 || !events.every(isValid)) return 400;
  return events.some(({ data }) => Buffer.byteLength(data) > 10_240) ? 413 : 200;
}

/**
 * Pusher Channels on loopback, written from its documentation and with none of its SDK: the two calls of its HTTP API
 * that Parlor makes, and sockets. It checks every signature and limit, and lists what broke one in `faults`.
 */
export async function startPusherStandIn() {
  const sockets = new Map<WebSocket, { channels: Set<string>; userId?: string }>();
  const state = {
    mood: 'well' as 'well' | 'refusing' | 'hanging' | 'hanging-in-the-body',
    requests: 0,
    batches: [] as Event[][],
    faults: [] as string[],
  };
  const send = (socket: WebSocket, event: string, data: string, channel?: string) =>
    socket.send(JSON.stringify({ event, channel, data }));

  function answer(request: IncomingMessage, body: string) {
    const url = new URL(request.url!, 'http://stand-in');
    if (!isSigned(request, url, body)) return 401;
    const userId = new RegExp(`^/apps/${APP.id}/users/(\\w+)/terminate_connections$`).exec(url.pathname)?.[1];
    if (userId) {
      for (const [socket, each] of sockets) if (each.userId === userId) socket.close(4009);
      return 200;
    }
    if (url.pathname !== `/apps/${APP.id}/batch_events`) return 404;
    const events: Event[] = JSON.parse(body).batch;
    if (statusOf(events) !== 200) return statusOf(events);
    state.batches.push(events);
    for (const { name, channel, data } of events) {
      for (const [socket, { channels }] of sockets)
        if (channels.has(channel)) send(socket, name, data, channel);
    }
    return 200;
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    state.requests++;
    if (state.mood === 'refusing') response.writeHead(403).end('Over the message quota');
    if (state.mood === 'hanging-in-the-body') response.writeHead(500).write('…');
    if (state.mood !== 'well') return;
    const status = answer(request, body);
    if (status !== 200) state.faults.push(`${status} for ${request.url}`);
    response.writeHead(status).end('{}');
  });

  new WebSocketServer({ server, path: `/app/${APP.key}` }).on('connection', (socket) => {
    const id = `${randomInt(1e6)}.${randomInt(1e6)}`;
    const own: { channels: Set<string>; userId?: string } = { channels: new Set() };
    sockets.set(socket, own);
    socket.on('close', () => sockets.delete(socket));
    send(socket, 'pusher:connection_established', JSON.stringify({ socket_id: id, activity_timeout: 120 }));
    socket.on('message', (frame) => {
      const { event, data } = JSON.parse(String(frame));
      const signs = (signed: string) => data.auth === `${APP.key}:${hmac(id + signed)}`;
      if (event === 'pusher:ping') {
        send(socket, 'pusher:pong', '{}');
      } else if (event === 'pusher:unsubscribe') {
        own.channels.delete(data.channel);
      } else if (event === 'pusher:signin' && signs(`::user::${data.user_data}`)) {
        own.userId = JSON.parse(data.user_data).id;
        send(socket, 'pusher:signin_success', JSON.stringify({ user_data: data.user_data }));
      } else if (
        event === 'pusher:subscribe' &&
        (!/^private-/.test(data.channel) || signs(`:${data.channel}`))
      ) {
        own.channels.add(data.channel);
        send(socket, 'pusher_internal:subscription_succeeded', '{}', data.channel);
      } else {
        state.faults.push(`${event} on a socket`);
      }
    });
  });

  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return Object.assign(state, {
    port,
    url: `http://${APP.key}:${encodeURIComponent(APP.secret)}@127.0.0.1:${port}/apps/${APP.id}`,
    signedIn: () => [...sockets.values()].filter(({ userId }) => userId).length,
    subscribers: (channel: string) =>
      [...sockets.values()].filter(({ channels }) => channels.has(channel)).length,
    close() {
      for (const socket of sockets.keys()) socket.terminate();
      server.close().closeAllConnections();
    },
  });
}
