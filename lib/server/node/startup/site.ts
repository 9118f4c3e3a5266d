import {
  createServer,
  STATUS_CODES,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import type { Duplex } from 'node:stream';
import type createNext from 'next';
import { admit, type Door } from '../../api/http/admit';
import { clientAddress } from '../../api/http/forwarded';
import { countPage } from '../../api/http/page-limit';
import { findShortcut, type Shortcut } from '../../api/http/shortcut';
import { Turns } from '../../api/http/turns';
import { answerOutage } from '../../api/http/unavailable';
import { waitForTurn } from '../../api/http/wait-for-turn';
import { Gateway } from '../../api/socket/gateway';
import { realtimeSettings } from '../../api/socket/settings';
import { projectPath } from '../../platform/base/project-root';
import { createLogger, logWarnings } from '../../platform/logging/logger';
import { Cluster } from '../cluster/cluster';
import { openLine } from '../operator/line';
import { openNode, type NodeConfig } from '../wiring/node';
import { shareRuntime } from '../wiring/shared-runtime';
import { startBackgroundWork } from './background';
import { collectYoungAlone, paceCollections } from './heap';

const HEAP_PACING_MS = 10_000;

type Pages = ReturnType<typeof createNext>;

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

/** Next.js is loaded here, and so while the embedded database starts in its thread. */
async function openPages({ host, port }: NodeConfig, dev: boolean, httpServer: Server): Promise<Pages> {
  const { default: next } = await import('next');
  const app = next({ dev, dir: projectPath(), hostname: host, port, httpServer });
  await app.prepare();
  return app;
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

export async function openSite(
  config: NodeConfig,
  dev: boolean,
  loadShortcuts: () => Promise<Shortcut[]>,
): Promise<Site> {
  const log = createLogger(config.logLevel);
  logWarnings(log);
  // Next.js listens for upgrades on the server that it is given. This one hears only those meant for it.
  const nextUpgrades = createServer();
  const [node, app] = await Promise.all([openNode(config, log), openPages(config, dev, nextUpgrades)]);
  const handle = app.getRequestHandler();
  // Routes import parts of Next.js that break unless it has started first.
  const shortcuts = await loadShortcuts();

  const { runtime } = node;
  shareRuntime(runtime);
  const door: Door = { ...config, dev, realtimeAt: (site) => realtimeSettings(runtime, site) };
  const gate = config.access === 'open' ? null : new (await import('../../api/gate/gate')).Gate(runtime);
  const gateway = new Gateway(runtime);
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
      // Next.js honours this header given a key from the build, which every copy of the package holds.
      delete request.headers['x-prerender-revalidate'];
      if (!admit(request, response, door)) return;
      if (!node.isDatabaseUp() && answerOutage(request, response)) return;
      const shortcut = findShortcut(shortcuts, request, response);
      const handler = shortcut ?? ((): void => void handle(request, response));
      const serve = gate?.before(request, response, handler) ?? handler;
      if (shortcut) return waitForTurn(turns, request, response, serve, 'move');
      void countPage(runtime.limits, request, response).then((isAllowed) => {
        if (isAllowed) waitForTurn(turns, request, response, serve);
      });
    },
    upgrade(request, socket, head): void {
      if (hasHungUp(request)) socket.destroy();
      else if (cluster?.isCutOff) refuseUpgrade(socket, 503);
      else if (Gateway.serves(request))
        gateway.upgrade(request, socket, head, clientAddress(request, config));
      else if (dev) nextUpgrades.emit('upgrade', request, socket, head);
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
      await backgroundStopped;
      await app.close();
      await node.close();
    },
  };
}
