import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { listen } from './listen';
import { createLimitedServer } from './limited-server';

const IMPATIENT = { headersTimeout: 200, requestTimeout: 200, connectionsCheckingInterval: 20 };

async function replyTo(sent: string, options = {}) {
  const server = createLimitedServer(options).on('request', (request) => request.resume());
  onTestFinished(() => void server.close());
  const socket = connect(await listen(server, '127.0.0.1', 0), '127.0.0.1');
  socket.write(sent);
  return text(socket);
}

it.each([
  ['headers that never end', 'GET / HTTP/1.1\r\nHost: x\r\n', IMPATIENT, 408, 'too-slow'],
  [
    'a body that never ends',
    'POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{',
    IMPATIENT,
    408,
    'too-slow',
  ],
  [
    'huge headers',
    `GET / HTTP/1.1\r\nHost: x\r\nCookie: ${'x'.repeat(17_000)}\r\n\r\n`,
    {},
    431,
    'headers-too-large',
  ],
  ['another protocol', 'HELO there\r\n', {}, 400, 'invalid-http'],
])('refuses %s, says why and hangs up', async (_, sent, options, status, code) => {
  const [head, body] = (await replyTo(sent, options)).split('\r\n\r\n');
  expect(head).toContain(`HTTP/1.1 ${status}`);
  expect(JSON.parse(body!)).toMatchObject({ status, code });
});

it('refuses a HEAD with no body', async () => {
  expect(await replyTo('HEAD / HTTP/1.1\r\nNo colon\r\n\r\n')).toMatch(/^HTTP\/1.1 400 .*\r\n\r\n$/s);
});

it.each([
  ['h2c', 'answered hello'],
  ['WebSocket', 'upgraded'],
])('takes only an offer of WebSocket as an upgrade: %s', async (offer, outcome) => {
  const server = createLimitedServer()
    .on('request', (request, response) => void text(request).then((body) => response.end(`answered ${body}`)))
    .on('upgrade', (_, socket) => socket.end('upgraded'));
  onTestFinished(() => void server.close());
  const socket = connect(await listen(server, '127.0.0.1', 0), '127.0.0.1');
  socket.write(
    `POST / HTTP/1.1\r\nHost: x\r\nConnection: Upgrade, close\r\nUpgrade: ${offer}\r\nContent-Length: 5\r\n\r\nhello`,
  );
  expect(await text(socket)).toMatch(new RegExp(`${outcome}$`));
});
