import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, inject, it } from 'vitest';
import { Client } from '../support/api-client';
import { ownStorage } from '../support/own-server';

const childOf = (pid: number) => Number(execFileSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' }));

/** A descriptor may close between the listing and the reading. */
function linkAt(path: string) {
  try {
    return [fs.readlinkSync(path)];
  } catch {
    return [];
  }
}

it.skipIf(process.platform === 'win32')(
  'serves the APIs while its renderer is stopped or killed, replaces it, and leaves none behind',
  async () => {
    const server = await (await ownStorage()).start();
    const page = () => fetch(`${server.url}/offline`).then(({ status }) => status);
    const call = () => new Client(server.url).ok('POST', '/guests', {});
    const first = childOf(server.pid);

    process.kill(first, 'SIGSTOP');
    const caught = ['*/*', 'text/html'].map((accept) =>
      fetch(`${server.url}/offline`, { headers: { accept } }),
    );
    await call();
    process.kill(first, 'SIGKILL');
    for (const reply of await Promise.all(caught))
      expect([reply.status, await reply.text()]).toEqual([
        503,
        expect.stringContaining('makes pages is restarting'),
      ]);
    await call();
    await expect.poll(() => server.output().stderr).toContain('the renderer has ended');
    await expect.poll(page, { timeout: 20_000 }).toBe(200);
    expect((await fetch(`${server.url}/api/ready`)).status).toBe(200);

    // A signal to the whole group is the node's to answer.
    const second = childOf(server.pid);
    process.kill(second, 'SIGTERM');
    expect(await page()).toBe(200);
    expect(childOf(server.pid)).toBe(second);

    // This resolves only once every process has closed the output that they share.
    expect(await server.stop('SIGKILL')).toBeNull();
  },
);

it.each([
  [{ connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' }, 'keep-alive'],
  [{ connection: 'close' }, 'close'],
])('keeps %o from the renderer’s connection', async (headers, connection) => {
  const sent = request(`${inject('url')}/sign-in`, { headers: { connection: 'keep-alive', ...headers } });
  const [reply] = await once(sent.end(), 'response');
  expect([reply.resume().statusCode, reply.headers.connection]).toEqual([200, connection]);
});

it('passes on a request that promises a trailer and has no body', async () => {
  const socket = connect(Number(new URL(inject('url')).port), '127.0.0.1');
  socket.write('GET /offline HTTP/1.1\r\nHost: a\r\nTrailer: x\r\nConnection: close\r\n\r\n');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200/);
});

it.skipIf(process.platform !== 'linux')('lets nobody but the node use the renderer’s port', async () => {
  const renderer = childOf((await (await ownStorage()).start()).pid);
  const held = fs.readdirSync(`/proc/${renderer}/fd`).flatMap((fd) => linkAt(`/proc/${renderer}/fd/${fd}`));
  const [address] = fs
    .readFileSync('/proc/net/tcp', 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .flatMap(([, local, , state, ...rest]) =>
      state === '0A' && held.includes(`socket:[${rest[5]}]`) ? local! : [],
    );
  const [host, port] = address!.split(':');
  expect(host).toBe('0100007F');
  const page = fetch(`http://127.0.0.1:${parseInt(port!, 16)}/offline`, {
    headers: { 'parlor-node': 'guess' },
  });
  await expect(page).rejects.toMatchObject({ cause: { code: 'UND_ERR_SOCKET' } });
});
