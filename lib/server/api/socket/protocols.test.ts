/** The addresses and frames here follow each client's source. None of the three is run. */
import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openGateway } from '../../../../e2e/support/test-gateway';
import { TestSite, value } from '../../../../e2e/support/test-site';

import { Quota } from '../../platform/limits/quota';

const site = new TestSite();
const ADDRESS = '192.0.2.1';

const CLIENTS = [
  {
    name: 'Java',
    query: 'client=java-client&protocol=5&version=2.4.4',
    ping: '{"event": "pusher:ping"}',
    extras: {},
    // Its JSON library writes every number with a fraction.
    data: (command: object) => JSON.stringify(command).replace('"n":0', '"n":0.0'),
  },
  {
    name: '.NET',
    query: 'protocol=5&client=pusher-dotnet-client&version=2.1.0',
    // It sends only the WebSocket's own.
    ping: null,
    extras: { channel_data: null },
    // As when its caller passes JSON in a string.
    data: (command: object) => JSON.stringify(JSON.stringify(command)),
  },
  {
    name: 'Pysher',
    query: 'client=Pysher&version=0.6.0&protocol=6',
    ping: '{"event": "pusher:ping", "data": ""}',
    extras: {},
    data: (command: object) => JSON.stringify(command),
  },
];

async function gatewayWithUser() {
  const node = await site.node();
  const session = (await node.sessions.identify(value(await node.users.createGuest()).token))!;
  return { node, session, open: await openGateway(node) };
}

describe.each(CLIENTS)('a client like $name’s', ({ query, ping, extras, data }) => {
  it('subscribes, pings, moves and hears its move, with all data as JSON in a string', async () => {
    const { node, session, open } = await gatewayWithUser();
    const { matchId, roomId } = await site.match(node, {}, [session.userId, await site.guest(node)]);
    const client = await open(ADDRESS, `/app/parlor?${query}`);
    const channel = `private-user-${session.userId}`;

    if (ping) client.socket.send(ping);
    else client.socket.ping();
    await once(client.socket, ping ? 'message' : 'pong');
    client.send('pusher:subscribe', { channel: `room-${roomId}` });
    client.send('pusher:subscribe', { channel, auth: node.channelAuth.sign(session, client.id!), ...extras });
    const move = data({ command: 'act', matchId, n: 0, action: { type: 'place', cell: 'e6' } });
    client.socket.send(`{"event":"client-command","channel":"${channel}","data":${move}}`);

    await expect
      .poll(() => client.heard.map((frame) => [frame.event, JSON.parse(frame.data)]))
      .toMatchObject([
        ['pusher:connection_established', { socket_id: client.id }],
        ...(ping ? [['pusher:pong', {}]] : []),
        ['pusher_internal:subscription_succeeded', {}],
        ['pusher_internal:subscription_succeeded', {}],
        ['step', { seq: 1 }],
      ]);
  });
});

it.each([5, 6, 7])(
  'gives protocol %d the reason for each close as one error event first',
  async (protocol) => {
    const { node, session, open } = await gatewayWithUser();
    node.quotas.socketsOfAddress = new Quota(2);
    const path = `/app/parlor?protocol=${protocol}`;
    const [revoked, stopped, oneTooMany, lost, tooOld] = [
      await open(ADDRESS, path),
      await open(ADDRESS, path),
      await open(ADDRESS, path),
      await open(ADDRESS, `/app/other?protocol=${protocol}`),
      await open(ADDRESS, '/app/parlor?protocol=4'),
    ];
    await revoked.subscribeAs(session);
    await node.sessions.revoke(session.userId);
    open.stop();

    const codes = [];
    for (const client of [revoked, stopped, oneTooMany, lost, tooOld]) {
      const closed = await client.closed;
      const errors = client.heard.filter(({ event }) => event === 'pusher:error').map(({ data }) => data);
      expect(errors.map(({ code, message }) => `${code} ${message}`)).toEqual([closed]);
      codes.push(errors[0].code);
    }
    expect(codes).toEqual([4009, 4200, 4100, 4001, 4007]);
  },
);

it('keeps and measures a client that answers only the WebSocket’s own pings', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { node, session, open } = await gatewayWithUser();
  const client = await open(ADDRESS, '/app/parlor?protocol=5');
  await client.subscribeAs(session);
  const [heardBefore, touch] = [client.heard.length, vi.spyOn(node.presence, 'touch')];

  // Longer than the two minutes after which these clients first send a ping of their own.
  for (let probe = 0; probe < 13; probe++) {
    const answered = new Promise((resolve) => touch.mockImplementationOnce(resolve));
    vi.advanceTimersByTime(10_000);
    await Promise.all([once(client.socket, 'ping'), answered]);
  }
  expect(client.heard.slice(heardBefore)).toEqual([]);
  expect(client.socket.readyState).toBe(client.socket.OPEN);
  expect(node.roundTrips.lagOf(session.userId)).toEqual(expect.any(Number));
});
