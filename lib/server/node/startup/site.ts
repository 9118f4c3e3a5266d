import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { admit, type Door } from '../../api/http/admit';
import { clientAddress } from '../../api/http/forwarded';
import { carriesMove } from '../../api/http/move-turns';
import { countPage } from '../../api/http/page-limit';
import { Router, type RouteFiles } from '../../api/http/router';
import { Turns } from '../../api/http/turns';
import { answerOutage } from '../../api/http/unavailable';
import { waitForTurn } from '../../api/http/wait-for-turn';
import { Gateway } from '../../api/socket/gateway';
import { realtimeSettings } from '../../api/socket/settings';
import { createLogger, logUncaught, logWarnings } from '../../platform/logging/logger';
import { Cluster } from '../cluster/cluster';
import { openLine } from '../operator/line';
import { Renderer } from '../renderer/renderer';
import { openNode, type NodeConfig } from '../wiring/node';
import { shareRuntime } from '../wiring/shared-runtime';
import { startBackgroundWork } from './background';
import { collectYoungAlone, paceCollections } from './heap';

const HEAP_PACING_MS = 10_000;

/** Everything behind the port. */
export interface Site {
  /** As the site opened. */
  hasModerator: boolean;
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Fails readiness, and goes on serving. */
  beginDrain(): void;
  /** Ends long polls and streams, and tells sockets to reconnect. The pulse stops with them, since nobody can reach it to move. */
  sendAway(): void;
  close(): Promise<void>;
}

/** A caller who waited for the site to open may have gone, and then has no address. */
function hasHungUp({ socket }: IncomingMessage): boolean {
  return socket.remoteAddress === undefined;
}

function refuseUpgrade(socket: Duplex, status: 404 | 503): void {
  // Node takes its own listener off a socket that asks for an upgrade, and a reset would then end the process.
  socket.on('error', () => undefined);
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );
}

export async function openSite(config: NodeConfig, dev: boolean, routeFiles: RouteFiles): Promise<Site> {
  const { host, port, logLevel } = config;
  const log = createLogger(logLevel);
  logWarnings(log);
  const opening = openNode(config, log);
  const renderer = new Renderer({ dev, host, port, logLevel }, log, opening);
  const [node] = await Promise.all([opening, renderer.open()]).catch((error: unknown) => {
    renderer.close();
    throw error;
  });
  logUncaught(log);

  const { runtime } = node;
  shareRuntime(runtime);
  const door: Door = { ...config, dev, realtimeAt: (site) => realtimeSettings(runtime, site) };
  const gate = config.access === 'open' ? null : new (await import('../../api/gate/gate')).Gate(runtime);
  const gateway = new Gateway(runtime);
  const router = new Router(routeFiles, log);
  const turns = new Turns(node.hasFreeConnection);
  const cluster =
    config.databaseUrl === undefined
      ? null
      : new Cluster(runtime, {
          isDatabaseUp: node.isDatabaseUp,
          dismissSockets: (): void => gateway.dismiss('The server is cut off'),
        });
  const stopBackgroundWork = await startBackgroundWork(runtime, cluster);
  collectYoungAlone();
  const pacing = setInterval(() => paceCollections(gateway.size), HEAP_PACING_MS);
  const closeLine = await openLine(node, config.dataDir);
  const metrics =
    config.metrics &&
    (await (await import('../metrics/serve')).serveMetrics(runtime, config.metrics, () => gateway.size));

  let backgroundStopped: Promise<unknown> | undefined;

  return {
    hasModerator: await runtime.moderators.hasAny(),
    request(request, response): void {
      if (hasHungUp(request)) return;
      metrics?.observe(request, response);
      if (!admit(request, response, door)) return;
      if (!node.isDatabaseUp() && answerOutage(request, response)) return;
      const handler = router.find(request, response) ?? ((): void => renderer.forward(request, response));
      const serve = gate?.before(request, response, handler) ?? handler;
      if (carriesMove(request)) return waitForTurn(turns, 'move', request, response, serve);
      void countPage(runtime.limits, request, response).then((isAllowed) => {
        if (isAllowed) waitForTurn(turns, 'call', request, response, serve);
      });
    },
    upgrade(request, socket, head): void {
      if (hasHungUp(request)) socket.destroy();
      else if (cluster?.isCutOff) refuseUpgrade(socket, 503);
      else if (Gateway.serves(request))
        gateway.upgrade(request, socket, head, clientAddress(request, config));
      else if (dev) renderer.forwardUpgrade(request, head);
      else refuseUpgrade(socket, 404);
    },
    beginDrain: () => runtime.drain.begin(),
    sendAway(): void {
      runtime.drain.endWaits();
      gateway.close();
      backgroundStopped = stopBackgroundWork();
    },
    async close(): Promise<void> {
      clearInterval(pacing);
      closeLine();
      renderer.close();
      await backgroundStopped;
      await node.close();
    },
  };
}
