import { Agent, request, type OutgoingHttpHeaders } from 'node:http';
import { range } from '../../lib/games/range';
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

/** Each caller asks again as soon as it is answered, for as long as `work` takes. Resolves to every reply's status. */
export async function callDuring(
  each: Call,
  callers: number,
  work: () => Promise<unknown>,
): Promise<number[]> {
  const statuses: number[] = [];
  let isOver = false;
  const keepCalling = async (): Promise<void> => {
    while (!isOver) statuses.push(await call(each));
  };
  await Promise.all([...range(callers).map(keepCalling), work().finally(() => (isOver = true))]);
  return statuses;
}
