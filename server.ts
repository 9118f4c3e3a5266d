import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import nextEnv from '@next/env';
import { readConfig } from './lib/server/config';
import { exitAfter } from './lib/server/start-error';
import { banner } from './lib/server/startup/banner';
import { readFlags } from './lib/server/startup/flags';
import { ALL_INTERFACES, lanUrls } from './lib/server/startup/lan';
import { listen } from './lib/server/startup/listen';
import { openSite } from './lib/server/startup/site';
import { askedToStop } from './lib/server/startup/stop';

/** Longer than any proxy's or client's own idle limit, so that a request never meets a closing connection. */
const KEEP_ALIVE_MS = 65_000;

/** Every acknowledged step is committed, so a stop that hangs can be cut short. */
const STOP_MS = 10_000;

async function main(): Promise<void> {
  const { lan, dev } = readFlags(process.argv.slice(2));
  // With AUTH_TRUST_HOST, next-auth takes its address from the headers that `stampForwarded` sets.
  Object.assign(process.env, {
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    AUTH_TRUST_HOST: '1',
  });
  nextEnv.loadEnvConfig(process.cwd(), dev);
  const settings = readConfig(process.env);
  const host = lan ? ALL_INTERFACES : settings.host;

  // The port comes first, so that a taken one is told at once. Whoever calls early waits for the site.
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS });
  const port = await listen(server, host, settings.port);
  const config = { ...settings, host, port, lanUrls: lanUrls(host, port, networkInterfaces()) };
  const opening = openSite(config, dev);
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
  console.log(banner(config));
  await stopped;
  server.close();
  server.closeAllConnections();
  await Promise.race([site.close(), sleep(STOP_MS)]);
}

exitAfter(main);
