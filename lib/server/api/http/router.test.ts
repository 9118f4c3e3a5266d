import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import { createLogger } from '../../platform/logging/logger';
import { listen } from './listen';
import { JSON_TYPE, respond, respondWithStream } from './respond';
import { Router, type RouteFiles } from './router';

const logged = vi.fn();
const log = createLogger('error', { write: logged });
const opened = vi.fn();
beforeEach(() => void vi.clearAllMocks());

function* noise(pieces: number) {
  opened();
  for (let piece = 0; piece < pieces; piece++) yield randomBytes(50_000).toString('hex');
}
function* failing(pieces: number) {
  yield* noise(pieces);
  throw new Error('No more');
}

const echo = async (_: unknown, { params }: any) => respond(await params, 200);
const streaming = (pieces: () => Iterable<string>) => ({
  GET: () => Promise.resolve(respondWithStream(pieces(), JSON_TYPE)),
});
const FILES: RouteFiles = {
  '/rooms/[id]': { GET: echo },
  '/rooms/random': { POST: () => Promise.resolve(respond('random', 201)) },
  '/%5Fah/[[...path]]': { GET: echo },
  '/long': streaming(() => noise(40)),
  '/fails/at-once': streaming(() => failing(0)),
  '/fails/later': streaming(() => failing(2)),
  '/throws': { GET: () => Promise.reject(new Error('A bug')) },
};
const router = new Router(FILES, log);
const server = createServer((request, response) => {
  (router.find(request, response) ?? (() => response.writeHead(418).end()))();
});
const url = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}`;
afterAll(() => once(server.close(), 'close'));

it.each([
  ['/rooms/a%20b%2Fc?x=1', { id: 'a b/c' }],
  ['/rooms/a/', { id: 'a' }],
  ['/_ah', {}],
  ['/_ah/game/a%2Fb/', { path: ['game', 'a/b'] }],
])('gives %s its parameters', async (path, params) => {
  expect(await (await fetch(url + path)).json()).toEqual(params);
});

it.each([
  ['POST', '/rooms/random', 201, null],
  ['HEAD', '/rooms/a', 200, null],
  ['OPTIONS', '/rooms/a', 204, 'GET, HEAD, OPTIONS'],
  ['POST', '/rooms/a', 405, 'GET'],
  ['GET', '/rooms', 418, null],
  ['GET', '/_ah//game', 418, null],
])('answers %s %s with %i', async (method, path, status, allow) => {
  const reply = await fetch(url + path, { method });
  expect([reply.status, reply.headers.get('allow')]).toEqual([status, allow]);
});

it('compresses a long stream without a warning, and a short reply not at all', async () => {
  const warned = vi.spyOn(process, 'emitWarning');
  const long = await fetch(`${url}/long`, { headers: { 'accept-encoding': 'gzip' } });
  expect(await long.text()).toHaveLength(4_000_000);
  expect(long.headers.get('content-encoding')).toBe('gzip');
  expect(warned).not.toHaveBeenCalled();
  expect((await fetch(`${url}/rooms/a`)).headers.get('content-encoding')).toBeNull();
});

it('opens no stream for HEAD', async () => {
  expect((await fetch(`${url}/long`, { method: 'HEAD' })).status).toBe(200);
  expect(opened).not.toHaveBeenCalled();
});

it.each(['at-once', 'later'])('cuts a stream that fails %s, and logs that', async (when) => {
  await expect(fetch(`${url}/fails/${when}`).then((reply) => reply.text())).rejects.toThrow();
  await expect.poll(() => logged).toHaveBeenCalledOnce();
});

it('answers a handler that throws with a problem', async () => {
  expect(await (await fetch(`${url}/throws`)).json()).toMatchObject({ status: 500, code: 'internal' });
  expect(logged).toHaveBeenCalledOnce();
});
