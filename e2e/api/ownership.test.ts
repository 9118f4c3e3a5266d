import { describe, expect, inject, it } from 'vitest';
import { GAME_NAMES } from '../../lib/games/registry';
import { bothReady, Client, playMoves, seatTwo, startMatch } from '../support/api-client';
import { ownStorage } from '../support/own-server';
import { connect } from '../support/pusher-client';

const url = inject('url');
const site = new Client(url);
const code = async (answer: ReturnType<Client['send']>) => (await answer).body?.code;

describe.each(GAME_NAMES)('in a room of %s', (game) => {
  it('the owner changes the settings between matches, which clears readiness', async () => {
    const { players, roomId } = await seatTwo(url, { game });
    const [owner, visitor] = players;
    const path = `/rooms/${roomId}`;
    const { room: agreed } = await visitor.ok('POST', `${path}/ready`);
    expect((await owner.ok('PATCH', path, { first: 'owner' })).room).toEqual(agreed);
    expect(await code(visitor.send('PATCH', path, { rated: false }))).toBe('not-the-owner');

    const { room } = await owner.ok('PATCH', path, { first: 'visitor', clock: { daysPerMove: 2 } });
    expect(room).toMatchObject({
      first: 'visitor',
      clock: { daysPerMove: 2 },
      players: [{ ready: false }, { ready: false }],
    });
    expect(await code(visitor.send('POST', `${path}/ready`, { settingsRev: agreed.settingsRev }))).toBe(
      'settings-changed',
    );
    expect((await owner.ok('PATCH', path, { rated: false })).room.clock).toEqual(room.clock);

    expect(await visitor.match(await bothReady(players, roomId))).toMatchObject({ you: 0, rated: false });
    expect(await code(owner.send('PATCH', path, { rated: true }))).toBe('match-running');
  });

  it('a player moves to the audience and back, and the room passes to whoever stays', async () => {
    const { players, roomId } = await seatTwo(url, { game });
    const watch = (player: Client) => player.send('POST', `/rooms/${roomId}/join`, { as: 'spectator' });
    expect((await watch(players[0])).body.room).toMatchObject({ status: 'open', ownerId: players[1].id });
    expect((await site.ok('GET', `/rooms/${roomId}/company`)).watching).toBe(1);
    expect(await code(watch(players[1]))).toBe('last-player');

    await players[0].ok('POST', `/rooms/${roomId}/join`);
    expect((await site.ok('GET', `/rooms/${roomId}/company`)).watching).toBe(0);
    await bothReady(players, roomId);
    expect(await code(watch(players[0]))).toBe('match-running');
  });
});

it('lets the owner remove a player, and swap in the computer and another size', async () => {
  const { players, roomId } = await seatTwo(url);
  const [owner, visitor] = players;
  const path = `/rooms/${roomId}`;
  expect(await code(owner.send('PATCH', path, { ai: 2 }))).toBe('room-full');
  expect(await code(visitor.send('POST', `${path}/remove`, { userId: owner.id }))).toBe('not-the-owner');
  expect((await owner.ok('POST', `${path}/remove`, { userId: visitor.id })).room.players).toHaveLength(1);
  expect(await code(visitor.send('POST', `${path}/join`))).toBe('not-welcome');

  expect((await owner.ok('PATCH', path, { ai: 2 })).room).toMatchObject({
    rated: false,
    players: [{}, { ai: true }],
  });
  expect((await owner.ok('PATCH', path, { ai: null })).room).toMatchObject({ status: 'open', rated: true });
  await owner.ok('PATCH', path, { ai: 1, options: { size: 12 } });
  expect((await owner.match(await bothReady([owner], roomId))).view.size).toBe(12);
});

it('seats the lower rating first', async () => {
  const table = await startMatch(url);
  await playMoves(table, 'e6f4');
  await table.players[1].ok('POST', `/matches/${table.matchId}/surrender`);
  await table.players[0].ok('PATCH', `/rooms/${table.roomId}`, { first: 'lower-elo' });
  expect((await table.players[1].match(await bothReady(table.players, table.roomId))).you).toBe(0);
});

it('never starts a match on settings that a ready player has not seen', async () => {
  for (let round = 0; round < 10; round++) {
    const { players, roomId } = await seatTwo(url);
    await players[0].ok('POST', `/rooms/${roomId}/ready`);
    await Promise.all([
      players[1].send('POST', `/rooms/${roomId}/ready`, { settingsRev: 1 }),
      players[0].send('PATCH', `/rooms/${roomId}`, { options: { size: 10 } }),
    ]);
    const { status, options, players: seated } = await site.room(roomId);
    expect([
      ['playing', 8, false],
      ['full', 10, false],
    ]).toContainEqual([status, options.size, seated[1].ready]);
  }
});

it('gives each free seat to one of those who ask for a random room, and limits chat', async () => {
  const { start } = await ownStorage();
  const own = new Client((await start({ LIMITS: 'on' })).url);
  const [owner, ...seekers] = await Promise.all(Array.from({ length: 6 }, () => own.guest()));
  const made = [];
  for (const settings of [{}, {}, {}, { visibility: 'unlisted' }, { game: 'reversi' }])
    made.push((await owner!.ok('POST', '/rooms', { game: 'rps', ...settings })).room.id);

  expect(await code(owner!.send('POST', '/rooms/random'))).toBe('no-open-room');
  const answers = await Promise.all(
    seekers.map((seeker) => seeker.send('POST', '/rooms/random', { game: 'rps' })),
  );
  expect(answers.map(({ body }) => body.room?.id ?? body.code).sort()).toEqual(
    [...made.slice(0, 3), 'no-open-room', 'no-open-room'].sort(),
  );

  const said = await Promise.all(
    Array.from({ length: 21 }, () => owner!.send('POST', `/rooms/${made[0]}/chat`, { text: 'hi' })),
  );
  expect(said.map(({ status }) => status).sort()).toEqual([...Array(20).fill(201), 429]);
});

it('lists the games on your turn first', async () => {
  const players = await Promise.all([site.guest(), site.guest()]);
  const ids = [];
  for (const first of ['visitor', 'owner', 'visitor']) {
    const { roomId } = await seatTwo(url, { first }, players);
    await bothReady(players, roomId);
    ids.push(roomId);
  }
  const { rooms, yourTurn } = await players[0].ok('GET', '/me/games');
  expect([rooms.length, rooms[0].id, yourTurn]).toEqual([3, ids[1], [ids[1]]]);
});

it('carries a challenge by name, and tells both sides what came of it', async () => {
  const [from, to, stranger] = await Promise.all([site.guest(), site.guest(), site.guest()]);
  const [sender, receiver] = await Promise.all(
    [from, to].map(async (user) => (await connect(user)).listenToOwn()),
  );
  const send = () =>
    from.send('POST', '/challenges', { name: ` ${to.user!.name.toUpperCase()}`, game: 'battleship' });

  const declined = (await send()).body.challenge;
  expect(await receiver!.waitFor('notification')).toMatchObject({
    notification: { kind: 'challenge', challengeId: declined.id, opponent: from.user },
  });
  expect(await code(stranger.send('POST', `/challenges/${declined.id}/accept`))).toBe('challenge-not-found');
  expect(await code(from.send('POST', `/challenges/${declined.id}/accept`))).toBe('not-yourself');
  await to.ok('POST', `/challenges/${declined.id}/decline`);
  expect(await sender!.waitFor('challenge-closed')).toEqual({
    challengeId: declined.id,
    declinedBy: to.user,
  });

  const { room } = await to.ok('POST', `/challenges/${(await send()).body.challenge.id}/accept`);
  expect(room).toMatchObject({ game: 'battleship', status: 'playing', ownerId: from.id });
  expect(await sender!.waitFor('notification')).toMatchObject({
    notification: { kind: 'started', roomId: room.id },
  });
  expect(await to.ok('GET', '/notifications')).toMatchObject({
    unread: 1,
    notifications: [{ kind: 'started' }],
  });

  await send();
  await to.ok('POST', '/challenges', { name: from.user!.name, game: 'rps' });
  await to.ok('PUT', `/blocks/${from.id}`);
  expect([await code(send()), await to.ok('GET', '/challenges')]).toEqual([
    'not-welcome',
    { challenges: [] },
  ]);
  expect((await to.ok('GET', '/notifications')).notifications).toMatchObject([{ kind: 'started' }]);
  const { room: own } = await to.ok('POST', '/rooms', { game: 'rps' });
  expect(await code(from.send('POST', `/rooms/${own.id}/join`))).toBe('not-welcome');
});

it('shows who is online', async () => {
  const { players, roomId } = await seatTwo(url);
  await expect
    .poll(async () => (await site.ok('GET', `/rooms/${roomId}/company`)).online)
    .toContain(players[0].id);
  expect((await site.ok('GET', '/lobby')).online.count).toBeGreaterThan(0);
});
