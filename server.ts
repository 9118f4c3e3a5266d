import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROUTE_FILES } from './app/generated/route-files';
import { createLimitedServer } from './lib/server/api/http/limited-server';
import { banner } from './lib/server/node/startup/banner';
import { trackRequests } from './lib/server/node/startup/in-flight';
import { ALL_INTERFACES, lanUrls } from './lib/server/api/http/lan';
import { listen } from './lib/server/api/http/listen';
import { loadSettings } from './lib/server/platform/config/settings';
import { outliveOutput } from './lib/server/platform/logging/logger';
import { openSite } from './lib/server/node/startup/site';
import { askedToStop } from './lib/server/node/startup/stop';

/** For requests to finish, and then for closing. Every acknowledged step is committed, so both can be cut short. */
const PATIENCE_MS = 10_000;

export interface Flags {
  lan: boolean;
  dev: boolean;
}

/** Serves the site until it is asked to stop, and then drains. */
export async function serve({ lan, dev }: Flags): Promise<void> {
  outliveOutput();
  // With AUTH_TRUST_HOST, next-auth takes its address from the headers that `stampForwarded` sets.
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    AUTH_TRUST_HOST: '1',
  });
  const settings = loadSettings(dev);
  // Left over from another application, this would overrule those headers.
  delete process.env.NEXTAUTH_URL;
  const host = lan ? ALL_INTERFACES : settings.host;

  // The port comes first, so that a taken one is told at once. Whoever calls early waits for the site.
  const server = createLimitedServer();
  const finishRequests = trackRequests(server);
  const port = await listen(server, host, settings.port);
  const config = { ...settings, host, port, lanUrls: lanUrls(host, port, networkInterfaces()) };
  const opening = openSite(config, dev, ROUTE_FILES);
  server.on(
    'request',
    (request, response) =>
      void opening.then(
        (site) => site.request(request, response),
        () => undefined,
      ),
  );
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    void opening.then(
      (site) => site.upgrade(request, socket, head),
      () => undefined,
    );
  });
  const site = await opening;

  const stopped = askedToStop();
  // Ctrl-C waits for no load balancer.
  const interrupted = once(process, 'SIGINT');
  console.log(
    banner({ ...config, hasModerator: site.hasModerator }, process.env.npm_lifecycle_event === 'start'),
  );
  await stopped;

  site.beginDrain();
  await Promise.race([sleep(config.drainMs), interrupted]);
  const finished = finishRequests();
  site.sendAway();
  await Promise.race([finished, sleep(PATIENCE_MS)]);
  server.closeAllConnections();
  await Promise.race([site.close(), sleep(PATIENCE_MS)]);
}
