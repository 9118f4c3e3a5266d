/**
 * The operator's line to the running server, which holds the database and the sockets. It listens on loopback, apart
 * from the site's port, and a file in the data folder says where and holds the secret: whoever can read it may call.
 */
import fs from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { hashSecret, newToken } from '../../platform/base/ids';
import { LOOPBACK } from '../../platform/base/network';
import { StartError } from '../../platform/base/start-error';
import { listen } from '../../api/http/listen';
import type { SiteNode } from '../wiring/node';
import { fileIn } from './call-line';
import { carryOut, orderSchema, type Report } from './orders';

/** Returns the function that closes the line. */
export async function openLine({ runtime, snapshot }: SiteNode, dataDir: string): Promise<() => void> {
  const secret = newToken();
  async function answer(request: IncomingMessage): Promise<Report> {
    if (hashSecret(request.headers.authorization ?? '') !== hashSecret(secret))
      return { ok: false, text: 'Refused.' };
    const call = await json(request);
    if (call !== 'snapshot') return carryOut(runtime, orderSchema.parse(call));
    await snapshot();
    return { ok: true, text: 'The database is copied.' };
  }
  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: unknown) => {
        if (error instanceof StartError) return { ok: false, text: error.message };
        runtime.log.error({ err: error }, 'an operator’s command failed');
        return { ok: false, text: 'The command failed. The server’s log says why.' };
      })
      .then((report) => response.end(JSON.stringify(report)));
  });

  const port = await listen(server, LOOPBACK, 0);
  fs.writeFileSync(fileIn(dataDir), JSON.stringify({ port, secret }), { mode: 0o600 });
  return () => {
    fs.rmSync(fileIn(dataDir), { force: true });
    server.close();
  };
}
