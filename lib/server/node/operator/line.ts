/**
 * The operator's line to the running server, which holds the database and the sockets. It listens on loopback, apart
 * from the site's port, and a file in the data folder says where and holds the secret: whoever can read it may call.
 */
import fs from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import { parseJson } from '../../../protocol/parse';
import { hashSecret, newToken } from '../../platform/base/ids';
import { StartError } from '../../platform/base/start-error';
import { listen } from '../../api/http/listen';
import type { SiteNode } from '../wiring/node';
import { carryOut, orderSchema, type Order, type Report } from './orders';

const LOOPBACK = '127.0.0.1';

function fileIn(dataDir: string): string {
  return path.join(dataDir, 'operator.json');
}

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

const lineSchema = z.object({ port: z.int(), secret: z.string() });
const reportSchema = z.object({ ok: z.boolean(), text: z.string() });

/** Null when no server runs on this data folder. One that was killed leaves its file, and its port to anyone. */
export async function callLine(dataDir: string, call: Order | 'snapshot'): Promise<Report | null> {
  if (!fs.existsSync(fileIn(dataDir))) return null;
  const line = parseJson(lineSchema, fs.readFileSync(fileIn(dataDir), 'utf8'));
  if (!line.ok) return null;
  const { port, secret } = line.value;
  const request = { method: 'POST', headers: { authorization: secret }, body: JSON.stringify(call) };
  const response = await fetch(`http://${LOOPBACK}:${port}`, request).catch(() => null);
  const report = parseJson(reportSchema, (await response?.text()) ?? '');
  return report.ok ? report.value : null;
}
