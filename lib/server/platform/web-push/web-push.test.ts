import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { expect, it, onTestFinished } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { MINUTE_MS } from '../../../match/durations';
import { listen } from '../../api/http/listen';
import type { Job } from '../duties/duties';
import { repeat } from '../duties/repeat';
import { createLogger } from '../logging/logger';
import { isKnownService, post, type Post } from './services';
import { PATIENCE_MS } from '../../features/notifications/verdicts';

const site = new TestSite();

/** A subscribed browser, and a push service on loopback that stands in for the one in its endpoint. */
async function subscribed() {
  const browser = createECDH('prime256v1');
  const keys = { p256dh: browser.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
  const service = { status: 201, received: [] as { headers: IncomingHttpHeaders; payload: any }[] };
  const server = createServer(async (request, response) => {
    const text = ece.decrypt(await buffer(request), {
      version: 'aes128gcm',
      privateKey: browser,
      authSecret: keys.auth,
    });
    if (service.status === 201)
      service.received.push({ headers: request.headers, payload: JSON.parse(text) });
    response.writeHead(service.status, service.status === 429 ? { 'retry-after': '600' } : {}).end();
  });
  const standIn = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}`;
  onTestFinished(() => void server.close());
  const redirected: Post = (_endpoint, headers, body) => post(standIn, headers, body);

  const node = await site.node({ post: redirected });
  const session = (await node.sessions.identify(value(await node.users.createGuest()).token))!;
  const endpoint = `https://fcm.googleapis.com/fcm/send/${session.id}`;
  const { publicKey } = value(await node.webPush.subscribe(session.id, { endpoint, keys }));
  const table = await site.match(node, {}, [await site.guest(node), session.userId]);
  await site.leap(PATIENCE_MS, node);
  await node.notifications.relay.run();
  return { node, session, service, table, publicKey, keys, restart: () => site.node({ post: redirected }) };
}

it('sends once, from two nodes, what only the browser can read, signed with the key that it subscribed to', async () => {
  const { node, service, table, publicKey, restart } = await subscribed();
  await Promise.all([node, await restart()].map(({ webPush }) => webPush.deliver()));
  expect(service.received.map(({ payload }) => payload)).toEqual([
    {
      title: expect.stringMatching(/^Reversi against .* has started$/),
      path: `/rooms/${table.roomId}`,
      topic: table.matchId,
    },
  ]);

  const [, signed, signature] = /t=([\w-]+\.[\w-]+)\.([\w-]+)/.exec(
    service.received[0]!.headers.authorization!,
  )!;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  expect(
    verify(
      'sha256',
      Buffer.from(signed!),
      { key, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature!, 'base64url'),
    ),
  ).toBe(true);
});

it('outlasts a failing service and a restart, and then sends only the latest of a match', async () => {
  const { node, service, table, restart } = await subscribed();
  service.status = 503;
  await node.webPush.deliver();
  await site.play(node, table, 'e6');
  await site.leap(2000, node);
  await node.notifications.notifier.flush();
  await node.notifications.relay.run();
  await node.webPush.deliver();

  service.status = 201;
  site.time += MINUTE_MS;
  await (await restart()).webPush.deliver();
  expect(service.received.map(({ payload }) => payload.title)).toEqual([expect.stringMatching(/^Your turn/)]);
  expect(await site.db.pushMessage.count()).toBe(0);
});

it('stops when the service says that the browser has gone, or when its session ends', async () => {
  const gone = await subscribed();
  gone.service.status = 410;
  await gone.node.webPush.deliver();
  expect(value(await gone.node.webPush.state(gone.session.id)).subscribed).toBe(false);

  const { node, service, session } = await subscribed();
  await node.sessions.revoke(session.userId);
  await node.webPush.deliver();
  expect(service.received).toEqual([]);
});

it('waits as long as a busy service asks, and keeps a subscription when its own signature is refused', async () => {
  const { node, service, session } = await subscribed();
  const waiting = () => site.db.pushMessage.count({ where: { sessionId: session.id } });
  for (const [status, ms, left] of [
    [429, 0, 1],
    [403, 9 * MINUTE_MS, 1],
    [403, MINUTE_MS, 0],
  ] as const) {
    service.status = status;
    site.time += ms;
    await node.webPush.deliver();
    expect(await waiting()).toBe(left);
  }
  expect(value(await node.webPush.state(session.id)).subscribed).toBe(true);
});

it('refuses a subscription elsewhere, or with a key that is none', async () => {
  const { node, session, keys } = await subscribed();
  const subscribe = (endpoint: string, p256dh: string) =>
    node.webPush.subscribe(session.id, { endpoint, keys: { ...keys, p256dh } });
  expect(await subscribe('https://push.example.org/x', keys.p256dh)).toMatchObject({
    code: 'unknown-push-service',
  });
  expect(await subscribe('https://web.push.apple.com/x', 'A'.repeat(87))).toMatchObject({
    code: 'invalid-request',
  });
});

it.each([
  ['https://updates.push.services.mozilla.com/wpush/v2/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=x', true],
  ['http://fcm.googleapis.com/x', false],
  ['https://fcm.googleapis.com:8443/x', false],
  ['https://fcm.googleapis.com.example.org/x', false],
  ['https://fcm.googleapis.com@example.org/x', false],
  ['https://example.org/fcm.googleapis.com', false],
  ['https://notpush.apple.com/x', false],
])('knows whether %s is a push service', (endpoint, isKnown) => {
  expect(isKnownService(endpoint)).toBe(isKnown);
});

it('goes on sending to others while one service hangs', async () => {
  const stuck = await subscribed();
  const posted: string[] = [];
  let release = (): void => undefined;
  const hanging = new Promise<void>((resolve) => (release = resolve));
  const { webPush } = await site.node({
    async post(endpoint) {
      posted.push(endpoint);
      if (endpoint.endsWith(stuck.session.id)) await hanging;
      return { status: 201 };
    },
  });
  const [{ name, run, mayOverlap }] = webPush.jobs as [Job];
  const stop = repeat(name, 10, createLogger('silent'), run, mayOverlap);
  onTestFinished(() => Promise.resolve(release()).then(stop));
  const countOf = ({ id }: { id: string }) => posted.filter((endpoint) => endpoint.endsWith(id)).length;

  await expect.poll(() => countOf(stuck.session)).toBe(1);
  const { session } = await subscribed();
  await expect.poll(() => countOf(session)).toBe(1);
  expect(countOf(stuck.session)).toBe(1);
});
