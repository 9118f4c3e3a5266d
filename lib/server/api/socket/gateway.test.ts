import { once } from 'node:events';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openGateway } from '../../../../e2e/support/test-gateway';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { MINUTE_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { Quota } from '../../platform/limits/quota';
import type { SocketQuotas } from './quotas';

const site = new TestSite();
const signIn = async (node: Runtime) =>
  (await node.sessions.identify(value(await node.users.createGuest()).token))!;

async function gatewayWith(quotas: Partial<SocketQuotas> = {}) {
  const node = await site.node({ limits: true });
  Object.assign(node.quotas, quotas);
  return { node, open: await openGateway(node) };
}

describe('a limit', () => {
  it('on an address’s sockets counts a /64 as one, and frees the place of one that closes', async () => {
    const { open } = await gatewayWith({ socketsOfAddress: new Quota(2) });
    const [first] = [await open('2001:db8::1'), await open('2001:DB8:0:0:ffff::2')];
    expect(await (await open('2001:db8::3')).closed).toBe('4100 An address may have 2 sockets.');
    expect((await open('2001:db8:0:1::1')).id).toBeDefined();
    first!.socket.close();
    await expect.poll(async () => (await open('2001:db8::4')).id).toBeDefined();
  });

  it('on a user’s sockets, and on an address’s subscriptions, holds until one is given up', async () => {
    const { node, open } = await gatewayWith({
      socketsOfUser: new Quota(1),
      subscriptionsOfAddress: new Quota(2),
    });
    const [session, first, second] = [await signIn(node), await open(), await open()];
    expect([await first.subscribeAs(session), await first.subscribeAs(session)]).toEqual([null, null]);
    expect(await second.subscribeAs(session)).toBe('A user may have 1 sockets.');
    expect(await second.subscribe('lobby', null)).toBe(null);
    expect(await second.subscribe('tournaments')).toBe('An address may have 2 subscriptions.');
    first.socket.terminate();
    await expect.poll(() => second.subscribeAs(session)).toBe(null);
  });

  it('on a socket’s subscriptions stays when limits are off', async () => {
    const client = await (await openGateway(await site.node()))();
    for (const count of range(1000)) client.send('pusher:subscribe', { channel: `room-${count}` });
    expect(await client.subscribe('lobby')).toBe('A socket may have 1000 subscriptions.');
  });

  it.each([
    ['pings', { framesOfAddress: new Quota(50) }, (client: any) => client.send('pusher:ping', {})],
    ['WebSocket pings', { framesOfAddress: new Quota(50) }, (client: any) => client.socket.ping()],
    ['rubbish', { framesOfAddress: new Quota(50) }, (client: any) => client.socket.send('{')],
    [
      'unsigned commands',
      { framesOfAddress: new Quota(50) },
      (client: any) => client.send('client-command', {}),
    ],
    ['anything', { framesOfSocket: 50 }, (client: any) => client.send('client-command', {})],
  ])('on frames closes a socket that floods %s, and no other', async (_, quotas, flood) => {
    const { open } = await gatewayWith(quotas);
    const [client, other] = [await open(), await open('192.0.2.2')];
    range(200).forEach(() => flood(client));
    expect(await client.closed).toMatch(/^4100 .* may send 50 frames/);
    expect(await other.subscribe('lobby')).toBe(null);
  });
});

it('drops a reader that has stopped, and keeps one that reads', async () => {
  const { node, open } = await gatewayWith({ socketsOfAddress: new Quota(2) });
  const [stopped, reading] = [await open(), await open()];
  for (const client of [stopped, reading]) await client.subscribe('lobby');
  stopped.socket.pause();

  // Its place is free once it has been dropped.
  let pushes = 0;
  while ((await open()).id === undefined) {
    expect(pushes).toBeLessThan(8000);
    for (const end = pushes + 50; pushes < end; pushes++)
      node.push('lobby', 'room-closed', { roomId: 'x'.repeat(9000) });
    await expect.poll(() => reading.heard.length, { interval: 1 }).toBe(2 + pushes);
  }
  stopped.socket.resume();
  expect(await stopped.closed).toMatch(/^1006/);
});

it('takes a signature from any node, for a while, and not once its session has ended there', async () => {
  const [{ node, open }, other] = [await gatewayWith(), await site.node()];
  const [session, client] = [await signIn(other), await open()];
  const [channel, auth] = [`private-user-${session.userId}`, other.channelAuth.sign(session, client.id!)];
  expect(auth).toMatch(/^parlor:[0-9a-f]{64}$/);
  expect(node.channelAuth.verify(client.id!, channel, auth)).toEqual(session);
  const otherSession = `parlor:${'41'.repeat(16)}${auth.slice(-32)}`;
  expect(await client.subscribe(channel, otherSession)).toMatch(/^Get a signature/);
  await site.leap(10 * MINUTE_MS, node);
  expect(await client.subscribe(channel, auth)).toMatch(/^Get a signature/);

  await other.sessions.revoke(session.userId);
  await node.bulletins.read();
  client.send('pusher:subscribe', { channel, auth: other.channelAuth.sign(session, client.id!) });
  expect(await client.closed).toMatch(/^4009/);
  expect(client.heard.map(({ event }) => event)).not.toContain('pusher_internal:subscription_succeeded');
});

it('answers malformed frames with no crash, no internal error and no change', async () => {
  const node = await site.node();
  const session = await signIn(node);
  const { matchId, roomId } = await site.match(node, {}, [session.userId, await site.guest(node)]);
  const client = await (await openGateway(node))();
  await client.subscribeAs(session);
  const channel = `private-user-${session.userId}`;
  const logged = vi.spyOn(node.log, 'error');
  const stored = () =>
    Promise.all([site.db.step.findMany(), site.db.room.findMany(), site.db.match.findMany()]);
  const before = await stored();

  const awkward = fc.constantFrom(
    '',
    '\0',
    '\ud800',
    '__proto__',
    'constructor',
    -1,
    2 ** 53,
    0.5,
    'x'.repeat(11_000),
  );
  const junk = fc.oneof(awkward, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }));
  const either = (...values: unknown[]) =>
    fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...values) }, junk);
  // Nothing here is a legal move or a surrender of the match, and readiness means nothing while it runs.
  const command = fc.oneof(
    fc.record({
      ref: junk,
      command: either('act'),
      matchId: either(matchId),
      n: either(0, 1, undefined),
      action: fc.oneof(junk, fc.record({ type: either('place'), cell: either('a1', 'z99', 'e') })),
    }),
    fc.record({ command: fc.constant('surrender'), matchId: either(roomId, `${matchId}\0`) }),
    fc.record({
      command: either('ready'),
      roomId: either(roomId),
      ready: either(true),
      settingsRev: either(1),
    }),
  );
  const json = (frame: unknown) => JSON.stringify(frame);
  const wrap = (data: string) => `{"event":"client-command","channel":"${channel}","data":${data}}`;
  const commands = command.map(json).map(wrap);
  const frames = fc.oneof(
    { weight: 4, arbitrary: commands },
    command.map(json).map(json).map(wrap),
    fc.tuple(commands, fc.nat(200)).map(([frame, end]) => frame.slice(0, Math.min(end, frame.length - 1))),
    fc
      .nat(15_000)
      .map((depth) =>
        wrap(
          `{"command":"act","matchId":"${matchId}","action":{"a":${'['.repeat(depth + 1)}${']'.repeat(depth + 1)}}}`,
        ),
      ),
    fc
      .record({
        event: either('pusher:subscribe', 'pusher:unsubscribe', 'pusher:signin', 'client-command'),
        channel: either('lobby'),
        data: fc.oneof(
          junk,
          fc.record({ channel: either('private-user-', 'private-user-x', '#gap', 'presence-a'), auth: junk }),
        ),
      })
      .map(json),
    junk.map(json),
    fc.uint8Array(),
  );

  // Commands of one socket are answered in any order, so each frame is followed by one that is answered after it.
  let count = 0;
  const property = fc.asyncProperty(frames, async (frame) => {
    const ref = `after ${count++}`;
    client.socket.send(frame);
    client.send('client-command', { ref, command: 'act', matchId, n: 9, action: {} }, channel);
    await expect
      .poll(() => client.heard.some(({ data }) => String(data).includes(ref)), { interval: 1 })
      .toBe(true);
    expect(JSON.stringify(client.heard.splice(0))).not.toMatch(/\\"status\\":5/);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
  expect(logged).not.toHaveBeenCalled();
  expect(await stored()).toEqual(before);
});

it('pings only a socket that has been silent, and closes one that stays so', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { open } = await gatewayWith();
  const [talker, sleeper] = [await open(), await open()];
  // Each is pinged as it connects. By this answer, the server has had its pong.
  for (const client of [talker, sleeper, talker, sleeper]) {
    client.send('pusher:ping', {});
    await once(client.socket, 'message');
  }
  const pinged = vi.fn();
  talker.socket.on('ping', pinged);
  sleeper.socket.pause();

  for (let probe = 0; probe < 7; probe++) {
    vi.advanceTimersByTime(10_000);
    talker.send('pusher:ping', {});
    await once(talker.socket, 'message');
  }
  sleeper.socket.resume();
  expect(await sleeper.closed).toBe('4201 No ping was answered');
  expect(pinged).not.toHaveBeenCalled();
});
