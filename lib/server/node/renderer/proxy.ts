import { Agent, type IncomingMessage, type ServerResponse } from 'node:http';
import { createProxyServer } from 'httpxy';
import { newToken } from '../../platform/base/ids';
import { LOOPBACK } from '../../platform/base/network';
import { SECRET_HEADER } from './host';

/** Leaves out the headers that are about one connection, and would mean something else on the next. */
function endToEnd({ headers }: IncomingMessage): void {
  for (const name of ['connection', 'expect', 'keep-alive', 'te', 'trailer', 'upgrade'])
    Reflect.deleteProperty(headers, name);
}

/** Passes requests on to a renderer's port. */
export class RendererProxy {
  readonly secret = newToken();
  private readonly proxy = createProxyServer({
    agent: new Agent({ keepAlive: true, maxFreeSockets: 32 }),
    headers: { [SECRET_HEADER]: this.secret },
  }).on('proxyRes', (reply, _request, response) => {
    endToEnd(reply);
    // The client may have asked for its connection to end, or this node may be draining.
    if (!response.shouldKeepAlive || response.getHeader('connection') === 'close')
      reply.headers.connection = 'close';
  });

  async forward(port: number, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (request.socket.destroyed) return;
    endToEnd(request);
    await this.proxy.web(request, response, { target: { host: LOOPBACK, port } });
  }

  forwardUpgrade(port: number, request: IncomingMessage, head: Buffer): Promise<void> {
    return this.proxy.ws(request, request.socket, { target: { host: LOOPBACK, port } }, head);
  }
}
