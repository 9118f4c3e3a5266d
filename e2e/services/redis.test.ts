import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { listen } from '../../lib/server/api/http/listen';
import { Cluster } from '../../lib/server/node/cluster/cluster';
import { JobSlots } from '../../lib/server/platform/limits/job-slots';
import { RateLimits } from '../../lib/server/platform/limits/rate-limits';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { RedisLink } from '../../lib/server/platform/peers/redis-link';
import { ok } from '../../lib/protocol/refusal';
import { createScratch, type Scratch } from '../../scripts/scratch';
import { freePort, startRedis, type Service } from '../../scripts/services';
import { selfSigned } from '../support/certificate';
import { blockOf } from '../support/manual';
import { startNginx } from '../support/nginx';
import { TestSite } from '../support/test-site';

const site = new TestSite();
let scratch: Scratch;
let certificate: ReturnType<typeof selfSigned>;
let redis: Service;
let tlsPort: number;
let admin: Redis;

beforeAll(async () => {
  [scratch, tlsPort] = [await createScratch(''), await freePort()];
  certificate = selfSigned(scratch.dataDir, 'localhost');
  const files = ['--tls-cert-file', certificate.certFile, '--tls-key-file', certificate.keyFile];
  redis = await startRedis(['--tls-port', String(tlsPort), '--tls-auth-clients', 'no', ...files]);
  admin = new Redis(redis.url);
});
afterAll(async () => {
  admin.disconnect();
  await Promise.all([redis.remove(), scratch.remove()]);
});

function ownLog() {
  const lines: any[] = [];
  return { lines, log: createLogger('info', { write: (line) => lines.push(JSON.parse(line)) }) };
}

async function open(url: string) {
  const { lines, log } = ownLog();
  const link = await RedisLink.open(url, 'a secret', log);
  onTestFinished(() => link.close());
  return { link, lines };
}

/** The user of the manual, with some of its rights changed. Gives the address to connect as it. */
async function userWith(...rules: string[]) {
  const [, , name, ...rights] = blockOf('cluster', 'redis').trim().split(' ');
  await admin.call('ACL', 'SETUSER', name!, 'reset', ...rights, ...rules);
  return redis.url.replace('//', `//${name}:password@`);
}

/** Everything that a node asks of Redis, twice. */
async function use(link: RedisLink) {
  const [limits, slots] = [new RateLimits(true, link), new JobSlots('analysis', link)];
  for (const topic of ['room-unlisted', 'lobby']) {
    await link.subscribe(topic);
    await link.publish(topic, 'a line of chat');
    expect((await limits.consume('rooms', 'a user')).ok).toBe(true);
    await (await limits.borrow('wrongSignIns', '192.0.2.1')).giveBack();
    expect(await slots.run(randomUUID(), async () => ok('done'))).toEqual(ok('done'));
  }
  link.unsubscribe('room-unlisted');
}

const attempts = (link: RedisLink, count: number) =>
  new Promise<void>((resolve) => link.redis.on('close', () => --count === 0 && resolve()));

describe('a Redis user', () => {
  it('needs no more than the manual’s rights', async () => {
    const plainText = vi.spyOn(console, 'warn');
    const { link, lines } = await open(await userWith());
    await use(link);
    expect(await link.publish('lobby', '')).toBe(1);
    expect([lines, plainText.mock.calls, link.isShutOut]).toEqual([[], [], false]);
  });

  it.each([
    ['resetkeys', 'no right to keys'],
    ['-eval', 'no right to a command'],
    ['-incrby', 'no right to a command'],
  ])('with %s is told so once, and still hears the others', async (rule, cause) => {
    const { link, lines } = await open(await userWith(rule));
    await use(link);
    expect(lines).toMatchObject([{ level: 40, msg: expect.stringContaining(cause) }]);
    expect([await link.publish('lobby', ''), link.isShutOut]).toEqual([1, false]);
  });

  it.each([
    ['resetchannels', 'no right to channels'],
    ['-subscribe', 'no right to a command'],
    ['-publish', 'no right to a command'],
  ])('with %s is told so once, and hears the others when it gets the right', async (rule, cause) => {
    const { link, lines } = await open(await userWith(rule));
    await use(link);
    expect([await link.publish('lobby', ''), link.isShutOut]).toEqual([0, true]);

    await Promise.all([once(link, 'restored'), userWith()]);
    expect([await link.publish('lobby', ''), link.isShutOut]).toEqual([1, false]);
    expect(lines).toMatchObject([
      { level: 40, msg: expect.stringContaining(cause) },
      { msg: 'Redis is back' },
    ]);
    expect(JSON.stringify(lines)).not.toMatch(/unlisted|a line of chat/);
  });

  it('with no channels is not also said to have another Redis, as a node with none is', async () => {
    const { link } = await open(await userWith('resetchannels'));
    const host = { isDatabaseUp: () => true, dismissSockets: expect.fail };
    const warnings = [];
    for (const node of [await site.node({ link }), await site.node()]) {
      const [cluster, warn] = [new Cluster(node, host), vi.spyOn(node.log, 'warn').mockClear()];
      await new Cluster(node, host)['roster'].join();
      await cluster['roster'].join();
      for (let round = 0; round < 10; round++) await cluster['keepUp']();
      warnings.push(warn.mock.calls.flat());
    }
    expect(warnings).toEqual([[], [expect.stringContaining('do not share a Redis')]]);
  });

  it('with a wrong password ends the start with that one message', async () => {
    const { lines, log } = ownLog();
    const opening = RedisLink.open(await userWith('resetpass', '>another'), 'a secret', log);
    await expect(opening).rejects.toThrow('refuses its user name or password');
    expect(lines).toEqual([]);
  });

  it('whose password changes later is told so once', async () => {
    const { link, lines } = await open(await userWith());
    await userWith('resetpass', '>another');
    await Promise.all([attempts(link, 3), admin.call('CLIENT', 'KILL', 'USER', 'parlor')]);
    expect(lines).toMatchObject([{ msg: expect.stringContaining('refuses the user name or password') }]);
    expect(link.isShutOut).toBe(true);
  });
});

it('logs any other refusal once, in Redis’s words', async () => {
  await admin.config('SET', 'maxmemory', '1');
  onTestFinished(async () => void (await admin.config('SET', 'maxmemory', '0')));
  const { link, lines } = await open(redis.url);
  await use(link);
  expect(lines).toMatchObject([
    { msg: expect.stringContaining('refuses a command'), reason: expect.stringContaining('OOM') },
  ]);
});

it('says so once when the server only hangs up', async () => {
  const front = createServer((socket) => socket.resume().end());
  const port = await listen(front, '127.0.0.1', 0);
  onTestFinished(() => void front.close());
  const { link, lines } = await open(`redis://127.0.0.1:${port}`);
  await attempts(link, 2);
  expect(lines).toMatchObject([{ reason: expect.stringContaining('hung up') }]);
});

describe('TLS', () => {
  /** A front like a provider's, which has nowhere to send a connection that names no server. */
  async function frontUrl() {
    const port = await freePort();
    await startNginx({
      stream: `map $ssl_preread_server_name $redis { localhost 127.0.0.1:${tlsPort}; }
        server { listen 127.0.0.1:${port}; ssl_preread on; proxy_pass $redis; }`,
    });
    return `rediss://localhost:${port}`;
  }

  /** Node reads its authorities as it starts, so this link needs a process of its own. */
  async function heardThrough(url: string) {
    const script = `
      const { RedisLink } = await import('./lib/server/platform/peers/redis-link.ts');
      const link = await RedisLink.open(process.argv[1], 'a secret', { warn() {} });
      await link.subscribe('own');
      process.stdout.write(String(await link.publish('own', '')));
      await link.close();`;
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: certificate.certFile };
    const args = ['--import', 'tsx', '--input-type=module', '--eval', script, url];
    return (await promisify(execFile)(process.execPath, args, { env })).stdout;
  }

  it('names the server, so that a front which routes by name lets it through', async () => {
    expect(await heardThrough(await frontUrl())).toBe('1');
  });

  it('does not take an unknown authority’s word, and says once what to set', async () => {
    const { link, lines } = await open(await frontUrl());
    await attempts(link, 2);
    expect(lines).toMatchObject([
      { msg: expect.stringContaining('NODE_EXTRA_CA_CERTS'), reason: expect.stringMatching(/self.signed/) },
    ]);
    expect([link.isUp, link.isShutOut]).toEqual([false, true]);
  });

  it('sends no address as a name', async () => {
    const { link, lines } = await open((await frontUrl()).replace('localhost', '127.0.0.1'));
    expect([link.redis.options.tls, link.isUp]).toEqual([{}, false]);
    expect(lines).toMatchObject([{ msg: expect.stringContaining('cannot be reached') }]);
  });
});
