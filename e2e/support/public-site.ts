/** Gives the test file that imports it a server which is set up as a public one is, and bare ways to call it. */
import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type RequestOptions } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';
import { listen } from '../../lib/server/api/http/listen';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { asForm } from './in-process';

export const SITE = 'https://parlor.example.org';
export const SECRETS = { AUTH_SECRET: 'the secret of all cookies', GITHUB_SECRET: 'the-secret-of-the-app' };

let scratch: Scratch;
export let server: Launched;
const failingGitHub = createServer((_, response) => response.writeHead(500).end());

beforeAll(async () => {
  scratch = await createScratch();
  const GITHUB_URL = `http://127.0.0.1:${await listen(failingGitHub, '127.0.0.1', 0)}`;
  server = await launch(scratch, {
    ...SECRETS,
    GITHUB_URL,
    GITHUB_ID: 'id',
    APP_URL: SITE,
    LIMITS: 'on',
    LOG_LEVEL: 'debug',
  });
});
afterAll(async () => {
  failingGitHub.close();
  await server.stop('SIGKILL');
  await scratch.remove();
});

/** `fetch` would tidy the path, and refuses some methods and headers. */
export async function send(
  method: string,
  path: string,
  headers: RequestOptions['headers'] = {},
  body?: string,
) {
  const sent = request({ host: '127.0.0.1', port: server.port, method, path, headers }).end(body);
  const [reply] = (await once(sent, 'response')) as [IncomingMessage];
  const cookie = reply.headers['set-cookie']?.map((each) => each.split(';')[0]).join('; ');
  return { status: reply.statusCode!, headers: reply.headers, cookie, text: await text(reply) };
}

export async function postToAuth(path: string, fields: object, headers: Record<string, string> = {}) {
  const csrf = await send('GET', '/api/auth/csrf');
  const cookie = [headers.cookie, csrf.cookie].filter(Boolean).join('; ');
  return send(
    'POST',
    `/api/auth/${path}`,
    { ...headers, cookie },
    asForm({ ...JSON.parse(csrf.text), ...fields }),
  );
}
