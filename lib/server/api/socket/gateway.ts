import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_BODY_BYTES } from '../../../protocol/limits';
import { networkOf } from '../../platform/base/network';
import { localeOfMessage } from '../../platform/language/choice';
import { GAP_TOPIC } from '../../platform/peers/peers';
import { closeWith, PUSHER_CODES } from '../../platform/push/frames';
import { APP_KEY } from './channel-auth';
import { Connection } from './connection';
import type { SocketNeeds } from './needs';

/** A pong also tells that its user is still there. */
const PROBE_MS = 10_000;
/** After a gap in Redis: once every node has it back, and at a pace that the fetches it causes can be served at. */
const RECONFIRM = { firstMs: 1200, everyMs: 10 };
/** One set of frames suits all three: see `closeWith`. Older clients ignore the `activity_timeout` that 7 added. */
const PROTOCOLS = ['5', '6', '7'];

/**
 * Speaks Pusher's protocol at `/app/KEY` on the site's own port, so Pusher's clients can follow play. A page of any
 * origin may connect, because no cookie says who a socket is: only a signature does.
 */
export class Gateway {
  private readonly server = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_BODY_BYTES,
  });
  private readonly connections = new Map<WebSocket, Connection>();
  private readonly timer = setInterval(() => this.needs.quotas.framesOfAddress.reset(), PROBE_MS);
  /** Those that may have missed a push, and have yet to be told. */
  private readonly behind = new Set<Connection>();

  constructor(private readonly needs: SocketNeeds) {
    void needs.peers.listen(GAP_TOPIC, () => {
      if (this.behind.size === 0) setTimeout(() => this.reconfirm(), RECONFIRM.firstMs);
      for (const connection of this.connections.values()) this.behind.add(connection);
    });
  }

  get size(): number {
    return this.connections.size;
  }

  static serves(request: IncomingMessage): boolean {
    return request.url?.startsWith('/app/') ?? false;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer, address: string): void {
    const { pathname, searchParams } = new URL(request.url ?? '', 'ws://gateway');
    const protocol = searchParams.get('protocol');
    const { socketsOfAddress } = this.needs.quotas;
    const network = networkOf(address);
    this.server.handleUpgrade(request, stream, head, (socket) => {
      // After a broken or oversized frame `ws` closes the socket by itself, with the code that says why.
      socket.on('error', () => undefined);
      if (pathname !== `/app/${APP_KEY}` || this.needs.pusher) {
        closeWith(socket, PUSHER_CODES.unknownApp, 'Unknown app key: see GET /api/v1/realtime');
      } else if (protocol !== null && !PROTOCOLS.includes(protocol)) {
        closeWith(
          socket,
          PUSHER_CODES.unsupportedProtocol,
          `The protocol must be one of: ${PROTOCOLS.join(', ')}`,
        );
      } else if (!socketsOfAddress.take(network)) {
        closeWith(socket, PUSHER_CODES.overCapacity, `An address may have ${socketsOfAddress.most} sockets.`);
      } else {
        const locale = localeOfMessage(request);
        const connection = new Connection(socket, stream, this.needs, address, locale);
        this.connections.set(socket, connection);
        // Each in its own time, because ten thousand pings at once would hold up every move.
        const probing = setInterval(() => connection.probe(), PROBE_MS).unref();
        socket.on('close', () => {
          clearInterval(probing);
          this.connections.delete(socket);
          socketsOfAddress.giveBack(network);
        });
      }
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.server.close();
    this.dismiss('The server is stopping');
  }

  /** Tells every client to connect again at once, to whichever node is ready. */
  dismiss(reason: string): void {
    for (const socket of this.connections.keys()) closeWith(socket, PUSHER_CODES.reconnect, reason);
  }

  private reconfirm(): void {
    const [next] = this.behind;
    if (!next) return;
    next.reconfirm();
    this.behind.delete(next);
    if (this.behind.size > 0) setTimeout(() => this.reconfirm(), RECONFIRM.everyMs);
  }
}
