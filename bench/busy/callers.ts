import { Agent, request, type OutgoingHttpHeaders } from 'node:http';
import { NDJSON } from '../../lib/server/api/http/respond';

export interface Call {
  method: string;
  url: string;
  headers: OutgoingHttpHeaders;
  body?: string | Buffer;
}

const agent = new Agent({ keepAlive: true });

/** Resolves to the status. The reply is asked for compressed, as browsers do, and thrown away. A stream is left at once. */
export function call({ method, url, headers, body = '' }: Call): Promise<number> {
  const sent = { 'accept-encoding': 'gzip, br', 'content-length': Buffer.byteLength(body), ...headers };
  return new Promise((resolve, reject) => {
    request(url, { method, agent, headers: sent }, (response) => {
      response.on('close', () => resolve(Number(response.statusCode)));
      if (response.headers['content-type'] === NDJSON) response.destroy();
      else response.resume();
    })
      .on('error', reject)
      .end(body);
  });
}
