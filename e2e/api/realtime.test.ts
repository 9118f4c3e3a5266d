import { on, once } from 'node:events';
import OldPusher from 'pusher-js-3/node';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { Client, playMoves, seatTwo, startMatch } from '../support/api-client';
import { connect } from '../support/pusher-client';
import { cellsOf, place, WIPE_OUT } from '../support/transcripts';

const url = inject('url');
const site = new Client(url);

it('plays a whole match by socket commands, and a spectator hears every step', async () => {
  const { players, roomId } = await seatTwo(url);
  const spectator = await connect(site);
  const [room, ratings] = await Promise.all([
    spectator.listen(`room-${roomId}`),
    spectator.listen('ratings-reversi'),
  ]);
  const own = await Promise.all(players.map(async (player) => (await connect(player)).listenToOwn()));

  for (const channel of own) channel.command({ ref: 'r', command: 'ready', roomId });
  const { matchId, events } = await room.waitFor('step');
  expect(events).toEqual([{ type: 'started' }, { type: 'turn-began', seat: 0 }]);
  for (const [index, cell] of cellsOf(WIPE_OUT).entries()) {
    own[index % 2]!.command({ ref: index, command: 'act', matchId, n: index >> 1, action: place(cell) });
    await room.waitFor('step', ({ seq }) => seq === index + 1);
  }

  const result = { winner: 0, reason: 'score' };
  const changes = [
    { before: 1500, after: 1520 },
    { before: 1500, after: 1480 },
  ];
  expect(room.all('step').map(({ seq }) => seq)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(room.all('step').at(-1)).toMatchObject({
    status: 'over',
    n: [5, 4],
    toAct: [],
    result,
    view: { discs: [13, 0] },
  });
  expect(room.all('step').at(-1).events.at(-1)).toEqual({ type: 'ended', result, ratings: changes });
  expect(
    await ratings.waitFor('ratings', (data) => data.changes[0].player.id === players[0].id),
  ).toMatchObject({ changes });
  await room.waitFor('room', (data) => data.room.status === 'full' && data.room.players[0].elo === 1520);
  expect(own.flatMap(({ heard }) => heard).filter(({ event }) => event !== 'notification')).toEqual([]);
});

it('answers a retry or a refusal to the socket that sent it, and to no other', async () => {
  const table = await startMatch(url);
  const { players, matchId } = table;
  await playMoves(table, 'e6');
  const [tab, otherTab] = await Promise.all(
    [0, 1].map(async () => (await connect(players[0])).listenToOwn()),
  );
  const stranger = await (await connect(await site.guest())).listenToOwn();

  const attempts = [
    [tab, { command: 'act', matchId, n: 1, action: place('f4') }, 'not-your-turn'],
    [tab, { command: 'act', matchId, action: 'e6' }, 'invalid-request'],
    [tab, { command: 'fly' }, 'invalid-request'],
    [tab, { command: 'act', matchId, action: 'x'.repeat(11_000) }, 'too-large'],
    [stranger, { command: 'act', matchId, action: place('f4') }, 'not-a-player'],
    [stranger, { command: 'surrender', matchId }, 'not-a-player'],
    [stranger, { command: 'ready', roomId: table.roomId }, 'not-a-player'],
  ] as const;
  for (const [ref, [channel, command, code]] of attempts.entries()) {
    channel!.command({ ref, ...command });
    expect(await channel!.waitFor('refused', (data) => data.ref === ref)).toMatchObject({
      code,
      detail: expect.any(String),
    });
  }
  tab!.command(JSON.stringify({ ref: 'as text', command: 'fly' }));
  expect(await tab!.waitFor('refused', ({ ref }) => ref === 'as text')).toMatchObject({
    code: 'invalid-request',
  });
  tab!.command({ ref: 'again', command: 'act', matchId, n: 0, action: place('e6') });
  expect(await tab!.waitFor('done')).toEqual({ ref: 'again' });

  otherTab!.command({ ref: 'last', command: 'ready', roomId: table.roomId });
  await otherTab!.waitFor('done');
  expect(otherTab!.heard.filter(({ event }) => event !== 'notification')).toEqual([
    { event: 'done', data: { ref: 'last' } },
  ]);
  expect((await site.match(matchId)).seq).toBe(1);
});

it('tells the lobby of public rooms, and never of unlisted ones', async () => {
  const lobby = await (await connect(site)).listen('lobby');
  const unlisted = await startMatch(url, { visibility: 'unlisted' });
  const listed = await seatTwo(url);
  for (const { players, roomId } of [unlisted, listed]) {
    for (const player of players) await player.ok('POST', `/rooms/${roomId}/leave`);
  }

  await lobby.waitFor('room-closed', ({ roomId }) => roomId === listed.roomId);
  const statuses = lobby.all('room').flatMap(({ room }) => (room.id === listed.roomId ? [room.status] : []));
  expect(statuses).toEqual(['open', 'full', 'open']);
  expect(JSON.stringify(lobby.heard)).not.toContain(unlisted.roomId);
});

it('ends a match by the clock with nobody asking', async () => {
  const { players, roomId } = await seatTwo(url, { clock: { initialSeconds: 1 } });
  const room = await (await connect(site)).listen(`room-${roomId}`);
  for (const player of players) await player.ok('POST', `/rooms/${roomId}/ready`);
  await room.waitFor('step', ({ status }) => status === 'aborted');
  expect(room.all('step').map(({ clock }) => clock.leftMs)).toEqual([expect.anything(), [0, 1000]]);
});

it('lets the oldest pusher-js for Node sign in to a channel, move and hear it', async () => {
  const { players, roomId, matchId } = await startMatch(url);
  const { key, host, port } = await site.ok('GET', '/realtime');
  const pusher = new OldPusher(key, {
    wsHost: host,
    wsPort: port,
    enabledTransports: ['ws'],
    // It would report to Pusher's own servers.
    disableStats: true,
    authEndpoint: `${url}/api/v1/realtime/auth`,
    auth: { headers: players[0].credentials },
  });
  onTestFinished(() => pusher.disconnect());
  const next = (channel: any, event: string) => new Promise((resolve) => channel.bind(event, resolve));
  const [room, own] = [`room-${roomId}`, `private-user-${players[0].id}`].map((name) =>
    pusher.subscribe(name),
  );
  await Promise.all([room, own].map((channel) => next(channel, 'pusher:subscription_succeeded')));

  own.trigger('client-command', { command: 'act', matchId, n: 0, action: place('e6') });
  expect(await next(room, 'step')).toMatchObject({ matchId, seq: 1 });
});

describe('the gateway', () => {
  function open(path = '/app/parlor?protocol=7', headers = {}) {
    const socket = new WebSocket(url.replace('http', 'ws') + path, { headers });
    const frames = on(socket, 'message');
    onTestFinished(() => socket.terminate());
    const next = async () => JSON.parse(String((await frames.next()).value[0]));
    const ask = (frame: unknown) => {
      socket.send(typeof frame === 'string' ? frame : JSON.stringify(frame));
      return next();
    };
    return { socket, next, ask };
  }

  it('opens a private channel only to its own user, on the socket that was signed for', async () => {
    const [user, other] = await Promise.all([site.guest(), site.guest()]);
    const channel = `private-user-${user.id}`;
    const [signed, thief] = [open(), open()];
    const [hello] = await Promise.all([signed.next(), thief.next()]);
    const form = new URLSearchParams({ socket_id: JSON.parse(hello.data).socket_id, channel_name: channel });

    expect(await other.send('POST', '/realtime/auth', form)).toMatchObject({
      status: 403,
      body: { code: 'not-your-channel' },
    });
    const subscribe = {
      event: 'pusher:subscribe',
      data: { channel, ...(await user.ok('POST', '/realtime/auth', form)) },
    };
    expect((await signed.ask(subscribe)).event).toBe('pusher_internal:subscription_succeeded');
    expect((await thief.ask(subscribe)).event).toBe('pusher:subscription_error');
    thief.socket.send(JSON.stringify({ event: 'client-command', channel, data: {} }));
    expect([await thief.next(), await thief.next()]).toMatchObject([
      { event: 'pusher:error', data: { message: expect.stringContaining('Get a signature') } },
      { event: 'pusher:error', data: { message: expect.stringContaining('your own private channel') } },
    ]);
  });

  it('lets a page of another origin listen, and gives it nothing for its visitor’s cookie', async () => {
    const visitor = await site.signIn();
    const headers = { ...visitor.credentials, origin: 'https://elsewhere.example' };
    const { next, ask } = open(undefined, headers);
    const channel = `private-user-${visitor.id}`;
    const form = new URLSearchParams({
      socket_id: JSON.parse((await next()).data).socket_id,
      channel_name: channel,
    });
    expect((await site.send('POST', '/realtime/auth', form, headers)).body.code).toBe('cross-origin');
    const subscribe = async (name: string) =>
      (await ask({ event: 'pusher:subscribe', data: { channel: name } })).event;
    expect(await subscribe('room-none')).toBe('pusher_internal:subscription_succeeded');
    expect(await subscribe(channel)).toBe('pusher:subscription_error');
  });

  it('answers a malformed frame with an error, and stays open', async () => {
    const { next, ask } = open();
    await next();
    const frames = [
      '{',
      'null',
      {},
      { event: 'client-chat', channel: 'lobby' },
      { event: 'pusher:subscribe', data: { channel: 'a b' } },
    ];
    for (const frame of frames) expect((await ask(frame)).event).toBe('pusher:error');
    expect((await ask({ event: 'pusher:ping' })).event).toBe('pusher:pong');
  });

  it('closes on an oversized frame, a wrong key or another protocol', async () => {
    const closed = async (socket: WebSocket) => (await once(socket, 'close'))[0];
    const { socket, next } = open();
    await next();
    socket.send('x'.repeat(70_000));
    expect(await closed(socket)).toBe(1009);
    expect(await closed(open('/app/other').socket)).toBe(4001);
    expect(await closed(open('/app/parlor?protocol=4').socket)).toBe(4007);
  });
});
