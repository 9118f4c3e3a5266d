import { createServer } from 'node:http';
import type { Runtime } from '../wiring/runtime';
import { localAddress } from '../../api/http/lan';
import { listen } from '../../api/http/listen';
import { createMetrics, type Metrics } from './metrics';

/** Metrics have a port of their own, so that nothing which forwards the site's port can expose them. */
export async function serveMetrics(
  runtime: Runtime,
  { host, port }: { host: string; port: number },
  sockets: () => number,
): Promise<Metrics> {
  const metrics = createMetrics(runtime, sockets);
  const { registry } = metrics;
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    registry.metrics().then(
      (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
      (error: unknown) => {
        runtime.log.error({ err: error }, 'a scrape failed');
        response.writeHead(500).end();
      },
    );
  });
  console.log(`Metrics are at ${localAddress(host, await listen(server, host, port, 'METRICS_'))}/metrics`);
  return metrics;
}
