import { describe, expect, inject, it } from 'vitest';
import { Client } from '../support/api-client';
import { rpsClient } from '../support/classic';

const url = inject('url');
const api = rpsClient(url);
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

async function gameAt(stage: 'created' | 'joined' | 'moved' | 'ended') {
  const { gameId } = await api.ok('POST', '', { name: 'One' });
  const move = (name: string, hand: string) =>
    api.send('PATCH', `/${gameId}/move`, { player: { name }, move: hand });
  if (stage !== 'created') await api.ok('PATCH', `/${gameId}/join`, { name: 'Two' });
  if (stage === 'moved' || stage === 'ended') await move('One', 'ROCK');
  if (stage === 'ended') await move('Two', 'ROCK');
  return { id: gameId as string, move };
}

it('follows the original’s walkthrough', async () => {
  const created = await api.send('POST', '', { name: 'Player One' });
  const { gameId, watchUrl } = created.body;
  const common = { gameId, watchUrl };
  const state = async () =>
    (await api.send('GET', `/${gameId}`, undefined, { 'content-type': 'application/json' })).body;
  const move = (name: string, hand: string) =>
    api.ok('PATCH', `/${gameId}/move`, { player: { name }, move: hand });
  const playerId = expect.stringMatching(UUID);

  expect([created.status, created.headers.get('location')]).toEqual([201, `${url}/api/games/${gameId}`]);
  expect(gameId).toMatch(UUID);
  expect(created.body).toEqual({
    message: 'Rock-Papper-Scissors game created',
    playerOne: 'Player One',
    playerId,
    ...common,
  });
  expect(await state()).toEqual({
    gameState: 'Player one created and joined game',
    playerOne: 'Player One',
    ...common,
  });

  const joined = await api.ok('PATCH', `/${gameId}/join`, { name: 'Player Two' });
  const both = { playerOne: 'Player One', playerTwo: 'Player Two', ...common };
  expect(joined).toEqual({ message: 'Player two joined', playerTwo: 'Player Two', playerId, ...common });
  expect(await state()).toEqual({ gameState: 'Player two joined', ...both });

  expect(await move('Player One', 'ROCK')).toEqual({
    message: 'First move made',
    player: 'Player One',
    move: 'ROCK',
    playerNumber: 1,
    ...common,
  });
  expect(await state()).toEqual({ gameState: 'First move made', firstMoveBy: 'Player One', ...both });
  expect(await move('Player Two', 'PAPER')).toEqual({
    message: 'Last move made',
    player: 'Player Two',
    move: 'PAPER',
    playerNumber: 2,
    ...common,
  });
  expect(await state()).toEqual({
    gameState: 'Game ended',
    gameResult: 'Player Two won by PAPER beating ROCK. Player One lost',
    firstMoveBy: 'Player One (ROCK)',
    lastMoveBy: 'Player Two (PAPER)',
    winner: 'Player Two',
    ...both,
  });
});

it('tells two players of one name apart, by a suffix or by id, and ends on a tie', async () => {
  const { gameId, playerId } = await api.ok('POST', '/', { name: "O'Neil {x}" });
  const joined = await api.ok('PATCH', `/${gameId.toUpperCase()}/join/`, { name: "O'Neil {x}" });
  expect(joined).toMatchObject({ playerTwo: "O'Neil {x}2", note: expect.stringContaining("O'Neil {x}2") });

  expect(
    await api.ok('PATCH', `/${gameId}/move`, { player: { id: joined.playerId }, move: ' Rock' }),
  ).toMatchObject({ playerNumber: 2 });
  await api.ok('PATCH', `/${gameId}/move`, { player: { id: playerId }, move: 'rock' });
  expect(await api.ok('GET', `/${gameId}/`)).toMatchObject({
    gameResult: 'TIE: ROCK vs ROCK',
    winner: null,
    firstMoveBy: "O'Neil {x}2 (ROCK)",
  });
});

describe('errors', () => {
  const by = (name: string) => ({ player: { name }, move: 'ROCK' });

  it.each([
    ['joined', 'join', { name: 'Three' }, 409, 'GAME_FULL', 'Game full. Cannot join game'],
    ['ended', 'join', { name: 'Three' }, 409, 'GAME_ENDED', 'Game ended. Cannot join game'],
    ['created', 'move', by('Stranger'), 409, 'MISSING_PLAYER_TWO', 'Move prohibited. Player two not joined'],
    ['joined', 'move', by('one'), 404, 'PLAYER_NOT_IN_GAME', 'Player not in game. Cannot make move'],
    [
      'moved',
      'move',
      by('One'),
      409,
      'MULTIPLE_MOVES_PROHIBITED',
      'Player already made move. Cannot make another move',
    ],
    ['ended', 'move', by('One'), 409, 'GAME_ENDED', 'Game ended. Cannot make move'],
    ['ended', 'move', by('Stranger'), 409, 'GAME_ENDED', 'Game ended. Cannot make move'],
  ] as const)('once %s, %s with %j', async (stage, operation, body, status, errorCode, errorMessage) => {
    const answer = await api.send('PATCH', `/${(await gameAt(stage)).id}/${operation}`, body);
    expect([answer.status, answer.body]).toEqual([status, { errorCode, errorMessage }]);
  });

  it.each([
    ['GET', '/1234', undefined],
    ['PATCH', '/1234/join', { name: 'Two' }],
    ['PATCH', '/1234/move', by('One')],
  ])('%s %s has no game', async (method, path, body) => {
    expect(await api.send(method, path, body)).toMatchObject({
      status: 404,
      body: { errorCode: 'GAME_NOT_FOUND', errorMessage: 'Invalid id: 1234' },
    });
  });

  it.each([
    ['POST', '', { name: ' ' }],
    ['POST', '', {}],
    ['PATCH', '/1234/join', { name: null }],
    ['PATCH', '/1234/move', { player: { name: '' }, move: 'ROCK' }],
    ['PATCH', '/1234/move', { player: { name: ' ' }, move: 'ROCK' }],
    ['PATCH', '/1234/move', { move: 'ROCK' }],
    ['PATCH', '/1234/move', { player: { name: 'One' }, move: null }],
  ])('%s %s with %j is blank', async (method, path, body) => {
    expect(await api.send(method, path, body)).toMatchObject({
      status: 400,
      body: {
        HttpStatusCode: 400,
        errors: ['must not be blank'],
        errorCode: 'INVALID_REQUEST',
        errorMessage: expect.stringMatching(/^(name|player|move)/),
      },
    });
  });

  it.each([
    ['POST', '', '{"name": '],
    ['PATCH', '/1234/join', ''],
    ['PATCH', '/1234/move', 'ROCK'],
  ])('%s %s with %j cannot be read', async (method, path, body) => {
    expect((await api.send(method, path, body)).body).toMatchObject({
      type: 'about:blank',
      title: 'Bad Request',
      status: 400,
      detail: 'Failed to read request',
      instance: `/api/games${path}`,
      errorCode: 'INVALID_JSON',
    });
  });

  it('a GET with no id is the original’s 404', async () => {
    expect(await api.send('GET', '/')).toMatchObject({
      status: 404,
      body: {
        timestamp: expect.stringMatching(/\.\d{3}\+00:00$/),
        status: 404,
        error: 'Not Found',
        path: '/api/games/',
      },
    });
  });

  it.each([
    ['PATCH', '/1234/move', { player: { name: 'One' }, move: 'LIZARD' }, 400, /ROCK, PAPER/],
    ['POST', '', { name: 'a\0b' }, 400, /control/],
    ['POST', '', { name: 'x'.repeat(70_000) }, 413, /64 KB/],
    ['POST', '/1234/join', {}, 405, /PATCH/],
    ['GET', '/%00%zz', undefined, 404, /Invalid id/],
  ])('case %#, %s %s, names its cause', async (method, path, body, status, cause) => {
    expect(await api.send(method, path, body)).toMatchObject({
      status,
      body: { errorMessage: expect.stringMatching(cause) },
    });
  });
});

it('has one winner among parallel joins, and among parallel moves', async () => {
  const { id, move } = await gameAt('created');
  const joins = await Promise.all(
    Array.from({ length: 10 }, (_, i) => api.send('PATCH', `/${id}/join`, { name: `J${i}` })),
  );
  const moves = await Promise.all(Array.from({ length: 10 }, () => move('One', 'PAPER')));
  for (const answers of [joins, moves])
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
  expect((await api.ok('GET', `/${id}`)).playerTwo).toBe(
    joins.find(({ status }) => status === 200)!.body.playerTwo,
  );
});

it('can be watched from the site, but not joined, and the watcher learns neither the id nor a lone move', async () => {
  const site = await new Client(url).guest();
  const { gameId, watchUrl } = await api.ok('POST', '', { name: site.user!.name });
  const roomId = watchUrl.split('/').at(-1);
  expect((await site.send('POST', `/rooms/${roomId}/join`)).body.code).toBe('classic-room');

  await api.ok('PATCH', `/${gameId}/join`, { name: 'Two' });
  await api.ok('PATCH', `/${gameId}/move`, { player: { name: site.user!.name }, move: 'SCISSORS' });
  const room = await site.room(roomId);
  const seen = [
    room,
    await site.match(room.matchId),
    await site.ok('GET', `/matches/${room.matchId}/history`),
  ];
  expect(seen[1]).toMatchObject({ you: null, rated: false, view: { thrown: [true, false] } });
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${gameId}|scissors|${site.id}`, 'i'));
  expect(await (await fetch(watchUrl)).text()).not.toContain(gameId);
  expect(JSON.stringify(await site.ok('GET', '/lobby'))).not.toContain(roomId);
});
