/** The renderer's process: Next.js, behind a port on loopback that only its node may use. */
import { createServer, type IncomingMessage } from 'node:http';
import next from 'next';
import { parseAndValidateFlightRouterState } from 'next/dist/server/app-render/parse-and-validate-flight-router-state.js';
import { MAX_HEADER_BYTES } from '../../../protocol/limits';
import { listen } from '../../api/http/listen';
import { Turns } from '../../api/http/turns';
import { lineOf, waitForTurn } from '../../api/http/wait-for-turn';
import { exampleFile, kitFile } from '../../api/pages/kit-files';
import { readManualPage } from '../../api/pages/manual';
import { messageKeysOf } from '../../api/pages/page-keys';
import { referenceFile } from '../../api/pages/reference';
import { hashSecret } from '../../platform/base/ids';
import { LOOPBACK } from '../../platform/base/network';
import { projectPath } from '../../platform/base/project-root';
import { createLogger, logWarnings, outliveOutput } from '../../platform/logging/logger';
import { callsTo } from '../../platform/threads/remote';
import { BEAT_MS, SECRET_HEADER, servicesOf, type Host, type Launch } from './host';
import { sharePageRuntime } from './page-runtime';

function dropUnsafeHeaders({ headers }: IncomingMessage): void {
  // Next.js honours this one given a key from the build, which every copy of the package holds.
  delete headers['x-prerender-revalidate'];
  try {
    parseAndValidateFlightRouterState(headers['next-router-state-tree']);
  } catch {
    // Next.js answers one that it cannot read with a 500. With none, it renders the whole page.
    delete headers['next-router-state-tree'];
  }
}

// Ctrl-C and a service manager signal the whole group, and the node still needs pages while it drains.
process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
outliveOutput();

const { dev, host, port, logLevel } = JSON.parse(process.argv[2] ?? '') as Launch;
const log = createLogger(logLevel);
logWarnings(log);

const node = callsTo<Host>(process);
// Next.js listens for upgrades on the server that it is given. This one hears only those that have passed the node.
const upgrades = createServer();
const app = next({ dev, dir: projectPath(), hostname: host, port, httpServer: upgrades });
const [{ settings, secret }] = await Promise.all([node.introduce(), app.prepare()]);
const handle = app.getRequestHandler();
sharePageRuntime({
  ...servicesOf(node.services),
  ...settings,
  lanUrl: settings.lanUrl === undefined ? undefined : new URL(settings.lanUrl),
  log,
  now: () => Date.now(),
  files: { exampleFile, kitFile, messageKeysOf, readManualPage, referenceFile },
});

/** It takes the secret off the request, so that no page can show it. */
function isFromNode({ headers }: IncomingMessage): boolean {
  const shown = String(headers[SECRET_HEADER]);
  Reflect.deleteProperty(headers, SECRET_HEADER);
  return hashSecret(shown) === hashSecret(secret);
}

const turns = new Turns(node.hasFreeConnection);
// The node has limited each request already, has added headers to it, and decides when a connection ends.
const server = createServer({ maxHeaderSize: 2 * MAX_HEADER_BYTES, keepAliveTimeout: 0 })
  .on('request', (request, response) => {
    if (!isFromNode(request)) return void request.socket.destroy();
    dropUnsafeHeaders(request);
    waitForTurn(turns, lineOf(request), request, response, () => void handle(request, response));
  })
  .on('upgrade', (request, socket, head) =>
    isFromNode(request) ? upgrades.emit('upgrade', request, socket, head) : socket.destroy(),
  );
await node.listensOn(await listen(server, LOOPBACK, 0));
// Not sooner: Next.js keeps a process alive whose start has failed, and only silence then tells the node.
setInterval(() => void node.beat(), BEAT_MS);
