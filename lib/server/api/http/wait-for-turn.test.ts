import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { listen } from './listen';
import { LINES, Turns } from './turns';
import { lineOf, waitForTurn } from './wait-for-turn';

/** Sends requests down one connection, to a server that lets them all arrive before any joins a line. */
async function repliesTo(requests: string[]) {
  const turns = new Turns(() => true);
  const arrived: (() => void)[] = [];
  const server = createServer((request, response) => {
    request.headers['x-forwarded-for'] = '192.0.2.1';
    arrived.push(() => waitForTurn(turns, lineOf(request), request, response, () => response.end('served')));
    if (arrived.length === requests.length) for (const join of arrived) join();
  });
  onTestFinished(() => void server.close());
  const socket = connect(await listen(server, '127.0.0.1', 0), '127.0.0.1');
  await once(socket, 'connect');
  const last = (index: number) => (index === requests.length - 1 ? 'Connection: close\r\n' : '');
  socket.write(requests.map((each, index) => `${each}\r\nHost: parlor\r\n${last(index)}\r\n`).join(''));
  return (await text(socket)).split('HTTP/1.1 ').slice(1);
}

it('tells whoever is past a full line of pages to come back, and goes on serving calls, files and other callers', async () => {
  const get = (path: string, header = 'Accept: */*') => `GET ${path} HTTP/1.1\r\n${header}`;
  const replies = await repliesTo([
    ...Array<string>(LINES.page.most + 1).fill(get('/')),
    get('/', 'Accept: text/html\r\nAccept-Language: zh-TW'),
    get('/'),
    ...['/api/health', '/api/v1/lobby', '/_next/static/a.js'].map((path) => get(path)),
    get('/', 'Cookie: another=caller'),
  ]);
  const [browser, program, ...others] = replies.slice(LINES.page.most + 1);
  expect(browser).toMatch(/^503 .*retry-after: ([2-5])\r\n.*refresh: \1\r\n.*自動重試/s);
  expect(program).toMatch(/^503 .*retry-after: [2-5]\r\n.*"code":"busy"/s);
  expect(others.map((reply) => reply.slice(0, 3))).toEqual(['200', '200', '200', '200']);
});

it.each([
  ['is answered', (response: ServerResponse) => response.end(), true],
  ['is cut off while its work goes on', (response: ServerResponse) => response.destroy(), false],
])('hands the turn on at once, or not, when a request %s', async (_, end, isHandedOn) => {
  const server = createServer();
  onTestFinished(() => void server.close());
  const socket = connect(await listen(server, '127.0.0.1', 0), '127.0.0.1').resume();
  socket.write('GET / HTTP/1.1\r\nHost: parlor\r\nX-Forwarded-For: 192.0.2.1\r\nConnection: close\r\n\r\n');
  const [request, response] = (await once(server, 'request')) as [IncomingMessage, ServerResponse];
  const turns = new Turns(() => true);
  let isOver = false;
  vi.spyOn(turns, 'join').mockImplementation((_line, _address, _caller, waiter) => {
    void waiter.serve().then(() => (isOver = true));
  });
  waitForTurn(turns, 'page', request, response, () => end(response));
  await once(response, 'close');
  await setImmediate();
  expect(isOver).toBe(isHandedOn);
});
