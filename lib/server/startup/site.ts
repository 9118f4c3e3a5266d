import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import next from 'next';
import { createAiPool } from '../ai/pool';
import type { Config } from '../config';
import { prepareDataFolder, storedSecret } from '../data-folder';
import { openDatabase } from '../db/database';
import { admit } from '../http/admit';
import { createLogger } from '../logger';
import { createSend } from '../mail/transport';
import { projectPath } from '../project-root';
import { Gateway } from '../realtime/gateway';
import { createRuntime } from '../runtime';
import { shareRuntime } from '../shared-runtime';
import { startBackgroundWork } from './background';
import { localAddress } from './lan';

/** Everything behind the port. */
export interface Site {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export async function openSite(config: Config & { lanUrls: URL[] }, dev: boolean): Promise<Site> {
  const log = createLogger(config.logLevel);
  prepareDataFolder(config.dataDir);

  // Next.js listens for upgrades on the server that it is given. This one hears only those meant for it.
  const nextUpgrades = createServer();
  const app = next({
    dev,
    dir: projectPath(),
    hostname: config.host,
    port: config.port,
    httpServer: nextUpgrades,
  });
  const [database] = await Promise.all([openDatabase(config, log, console.log), app.prepare()]);
  const handle = app.getRequestHandler();

  const authSecret = config.authSecret ?? storedSecret(config.dataDir);
  const aiPool = createAiPool();
  const [lanUrl] = config.lanUrls;
  const ownUrl = config.appUrl ?? lanUrl ?? new URL(localAddress(config.host, config.port));
  const runtime = createRuntime(
    { db: database.db, log, now: Date.now, random: Math.random },
    { think: aiPool.think, examine: aiPool.examine, send: createSend(config, ownUrl) },
    { authSecret, limits: config.limits, lanUrl, ownUrl },
  );
  shareRuntime(runtime);
  const gateway = new Gateway(runtime);
  const stopBackgroundWork = await startBackgroundWork(runtime);

  return {
    request(request, response): void {
      if (admit(request, response, config.appUrl)) void handle(request, response);
    },
    upgrade(request, socket, head): void {
      if (Gateway.serves(request)) gateway.upgrade(request, socket, head);
      else if (dev) nextUpgrades.emit('upgrade', request, socket, head);
      else socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n');
    },
    async close(): Promise<void> {
      gateway.close();
      await stopBackgroundWork();
      await aiPool.close();
      await app.close();
      await database.close();
    },
  };
}
