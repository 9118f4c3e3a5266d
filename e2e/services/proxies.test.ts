import { once } from 'node:events';
import fs from 'node:fs';
import http, { type IncomingMessage } from 'node:http';
import https, { type RequestOptions } from 'node:https';
import os from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parseEnv } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { LONG_POLL_MS, MAX_FILE_BYTES } from '../../lib/protocol/limits';
import { launch, type Launched } from '../../scripts/launch';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { freePort, startService } from '../../scripts/services';
import { startMatch } from '../support/api-client';
import { selfSigned } from '../support/certificate';
import { adapted, blockOf } from '../support/manual';
import { startNginx } from '../support/nginx';
import { place } from '../support/transcripts';

const HOST = 'parlor.example.org';

let scratch: Scratch;
let server: Launched;
beforeAll(async () => {
  scratch = await createScratch();
  server = await launch(scratch, parseEnv(blockOf('server', 'dotenv')));
});
afterAll(async () => {
  await server.stop('SIGKILL');
  await scratch.remove();
});

/** Calls a proxy on loopback as if by the site's name. `fetch` can choose neither that nor its own address. */
function callerOf(port: number, ca?: string) {
  const common = { ca, servername: HOST, localAddress: '127.0.0.2' };
  const host = `${HOST}:${port}`;
  async function open(path: string, options: RequestOptions = {}, body?: string) {
    const target = { ...common, host: '127.0.0.1', port, path, agent: false };
    const sent = (ca ? https : http).request({
      ...target,
      ...options,
      headers: { host, ...options.headers },
    });
    return ((await once(sent.end(body), 'response')) as [IncomingMessage])[0];
  }
  async function send(...request: Parameters<typeof open>) {
    const reply = await open(...request);
    return { status: reply.statusCode, headers: reply.headers, text: await text(reply) };
  }
  const connect = () =>
    new WebSocket(`${ca ? 'wss' : 'ws'}://127.0.0.1:${port}/app/parlor`, { ...common, headers: { host } });
  return { open, send, connect };
}
type Caller = ReturnType<typeof callerOf>;

async function expectPages({ send }: Caller) {
  const page = await send('/sign-in');
  const script = await send(/\/_next\/static\/[^"]+\.js/.exec(page.text)![0]);
  expect([page.status, script.status, script.text.length > 0]).toEqual([200, 200, true]);
  const onward = await send(`/api/auth/signin?error=${'x'.repeat(7000)}`);
  expect([onward.status, onward.headers.location?.includes('x'.repeat(7000))]).toEqual([302, true]);
}

async function expectLivePlay({ open, connect }: Caller) {
  const { players, roomId, matchId } = await startMatch(server.url);
  const heard = { socket: '', stream: '' };
  const socket = connect().on('message', (frame) => (heard.socket += String(frame)));
  const opened = once(socket, 'open');
  const stream = await open('/api/v1/stream', { headers: players[1].credentials });
  stream.on('data', (chunk) => (heard.stream += chunk)).on('error', () => undefined);
  onTestFinished(() => void [socket.terminate(), stream.destroy()]);
  await opened;
  socket.send(JSON.stringify({ event: 'pusher:subscribe', data: { channel: `room-${roomId}` } }));
  await expect.poll(() => heard.socket).toContain('subscription_succeeded');

  await players[0].act(matchId, place('e6'));
  await expect.poll(() => heard.socket).toContain('"event":"step"');
  await expect.poll(() => heard.stream).toContain('"type":"turn"');
}

/** A solo board belongs to its caller's address, so it shows which address Parlor took for whose. */
async function expectAddresses({ send }: Caller) {
  const [owner, stranger] = ['127.0.0.3', '127.0.0.4'];
  await send('/battleship', { localAddress: owner });
  const shot = '{"row": 1, "column": 1, "playerId": 1, "opponentId": 2}';
  const fire = async (options: RequestOptions) =>
    (await send('/battleship/attackOpponent', { method: 'POST', ...options }, shot)).status;
  expect(await fire({ localAddress: stranger, headers: { 'x-forwarded-for': owner } })).toBe(404);
  expect(await fire({ localAddress: owner })).toBe(200);
}

async function expectLargestFile({ send }: Caller) {
  const imported = await send('/api/v1/reversi/import', { method: 'POST' }, 'f5d6c3'.padEnd(MAX_FILE_BYTES));
  expect([imported.status, imported.text]).toEqual([200, expect.stringContaining('"games"')]);
}

async function expectWholeSite(caller: Caller) {
  await expectPages(caller);
  await expectLivePlay(caller);
  await expectAddresses(caller);
  await expectLargestFile(caller);
}

it('serves the whole site through the manual’s nginx example', async () => {
  const example = blockOf('server', 'nginx');
  const { cert, certFile, keyFile } = selfSigned(scratch.dataDir, HOST);
  const [plain, secure] = [await freePort(), await freePort()];
  await startNginx({
    http: adapted(example, {
      '127.0.0.1:3000': `127.0.0.1:${server.port}`,
      'listen 80': `listen 127.0.0.1:${plain}`,
      'listen 443': `listen 127.0.0.1:${secure}`,
      'listen [::]': '#',
      [`/etc/letsencrypt/live/${HOST}/fullchain.pem`]: certFile,
      [`/etc/letsencrypt/live/${HOST}/privkey.pem`]: keyFile,
    }),
  });

  expect((await callerOf(plain).send('/docs?a=b')).headers.location).toBe(`https://${HOST}/docs?a=b`);
  await expectWholeSite(callerOf(secure, cert));

  const seconds = (directive: string) => Number(new RegExp(`${directive} (\\d+)s;`).exec(example)![1]);
  const keptSeconds = /timeout=(\d+)/.exec(
    (await fetch(`${server.url}/api/health`)).headers.get('keep-alive')!,
  )![1];
  expect(seconds('keepalive_timeout')).toBeLessThan(Number(keptSeconds));
  expect(seconds('proxy_read_timeout') * 1000).toBeGreaterThan(LONG_POLL_MS);
});

it('takes sockets past a node that refuses them, by the manual’s nginx settings for several', async () => {
  const [balance, pause, retry] = [
    'least_conn',
    'fail_timeout=2s',
    'proxy_next_upstream error timeout http_503',
  ];
  for (const setting of [balance, pause, retry])
    expect(fs.readFileSync('docs/server.md', 'utf8')).toContain(`\`${setting}\``);
  const [port, cutOffPort] = [await freePort(), await freePort()];
  const refuse = vi.fn<http.RequestListener>((_, response) => void response.writeHead(503).end());
  const cutOff = http.createServer(refuse).listen(cutOffPort, '127.0.0.1');
  onTestFinished(() => void cutOff.close());
  const nodes = [cutOffPort, server.port].map((each) => `server 127.0.0.1:${each} ${pause};`);
  const example = blockOf('server', 'nginx');
  const location = adapted(example.slice(example.indexOf('location /')), {
    proxy_pass: `${retry}; proxy_pass`,
  });
  const upstream = adapted(example.slice(0, example.indexOf('server {')), {
    'server 127.0.0.1:3000;': `${balance}; ${nodes.join(' ')}`,
  });
  await startNginx({ http: `${upstream} server { listen 127.0.0.1:${port}; ${location}` });

  const sockets = [callerOf(port).connect(), callerOf(port).connect()];
  onTestFinished(() => sockets.forEach((socket) => socket.terminate()));
  await Promise.all(sockets.map((socket) => once(socket, 'open')));
  expect(refuse).toHaveBeenCalled();
});

/** Runs the proxy's command from `compose.yaml`, on the Caddyfile with this file's server for its nodes. */
async function startCaddy(appUrl: string) {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-caddy-'));
  const site = adapted(fs.readFileSync('Caddyfile', 'utf8'), {
    'node1:3000 node2:3000': `127.0.0.1:${server.port}`,
  });
  fs.writeFileSync(path.join(cwd, 'Caddyfile'), `{\nadmin off\ndefault_bind 127.0.0.1\n}\n${site}`);
  const command = /\[sh, -c, '(.*)'/.exec(fs.readFileSync('compose.yaml', 'utf8'))![1]!;
  const caddy = await startService(appUrl, {
    file: 'sh',
    args: ['-c', adapted(command, { $$: '$', '/etc/caddy/': '' })],
    options: { cwd, env: { PATH: process.env.PATH, HOME: cwd, APP_URL: appUrl } },
    ready: /serving initial configuration/,
    signals: { stop: 'SIGTERM', kill: 'SIGKILL' },
  });
  onTestFinished(caddy.remove);
}

it('serves the whole site through Caddy, when APP_URL ends in a slash', async () => {
  const port = await freePort();
  await startCaddy(`http://${HOST}:${port}/`);
  await expectWholeSite(callerOf(port));
});

it('serves more than the home page through Caddy, when it does not', async () => {
  const port = await freePort();
  await startCaddy(`http://${HOST}:${port}`);
  await expectPages(callerOf(port));
});
